import type { Analysis, HexView, Level, PrismView, Replay } from "../../backend/schema";
import { words } from "../../text";

/** Estimates are noisy, so a smaller loss than this is no turning point. */
const LEAST_SWING = 0.15;
const LEAST_CELLS = 2;
const MOST_ESTIMATED = 5;
const BOT = /^(easy|normal|hard|master) bot(?: (\d))?$/;

/** The board after so many moves. */
export function boardAt({ start, end, steps }: Replay, ply: number): HexView | PrismView {
  if (ply === steps.length) return end;
  const colour = steps[ply]?.colour ?? null;
  const done = steps.slice(0, ply);
  const added = done.flatMap(({ colour, cells }) => (cells ? [{ colour, move: cells }] : []));
  if (start.game === "prism") return { ...start, colour, placed: [...start.placed, ...added] };
  const kept = added.slice(done.some(({ clears }) => clears) ? 1 : 0);
  const stones = (side: number) => kept.flatMap((one) => (one.colour === side ? one.move : []));
  return {
    ...start,
    colour,
    black: [...start.black, ...stones(1)],
    white: [...start.white, ...stones(2)],
    last: kept.at(-1)?.move ?? null,
  };
}

/** A record names the nameless in English: `Player 2`, `hard bot` or `hard bot 2`. */
export function nameIn(names: readonly string[], seat: number): string {
  const t = words();
  const name = names[seat - 1] || `Player ${seat}`;
  const [, person] = name.match(/^Player (\d)$/) ?? [];
  const [, level, number = seat] = name.match(BOT) ?? [];
  if (!level) return person ? t.names.player(Number(person)) : name;
  const alone = names.filter((other) => BOT.test(other)).length === 1;
  return alone ? t.names.levelBot(t.levels[level as Level]) : t.names.bot(Number(number));
}

export interface TurningPoint {
  /** The position before the move. */
  ply: number;
  proved: boolean;
  text: string;
}

export function turningPoints(replay: Replay, analyses: (Analysis | undefined)[]): TurningPoint[] {
  const t = words().review;
  // While a Hex board is nearly empty, simulations cannot tell a poor move from a far-sighted one.
  const opening = Number(replay.options.size) / 2;
  const found = replay.steps.flatMap(({ seat, move, cells }, ply) => {
    const [before, after, name] = [analyses[ply], analyses[ply + 1], nameIn(replay.names, seat)];
    if (!before || !after || !cells) return [];
    if (replay.game === "prism") {
      const size = before.cost ?? 0;
      const text = t.cost(name, Math.round(size));
      return size >= LEAST_CELLS ? [{ ply, proved: false, size, text }] : [];
    }
    const size = (before.standings[seat - 1] ?? 0) - (after.standings[seat - 1] ?? 0);
    const proved = before.proved && after.proved;
    if (!proved && ply < opening) return [];
    const text = proved ? t.threw(name, move) : t.slipped(name, move, Math.round(100 * size));
    return size >= LEAST_SWING && move !== before.best ? [{ ply, proved, size, text }] : [];
  });
  const estimated = found.filter(({ proved }) => !proved).sort((a, b) => b.size - a.size);
  return found.filter((point) => estimated.indexOf(point) < MOST_ESTIMATED);
}
