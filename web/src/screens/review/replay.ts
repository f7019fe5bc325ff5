import type { Board } from "../../backend";
import type { Analysis, Level, Replay } from "../../backend/schema";
import type { GameUi, Mistake } from "../../games/game";
import { words } from "../../text";

/** Of the mistakes that are only estimated, this many of the largest are listed. */
const MAX_ESTIMATED = 5;
const BOT = /^(easy|normal|hard|master) bot(?: (\d))?$/;

/** The board after `ply` moves. */
export function boardAt(game: GameUi, { start, end, steps }: Replay, ply: number): Board {
  const next = steps[ply];
  return next ? game.review.boardAfter(start, steps.slice(0, ply), next.colour) : end;
}

/** Translates the names that records give by default: `Player 2`, `hard bot`, `hard bot 2`. */
export function nameIn(names: readonly string[], seat: number): string {
  const t = words();
  const name = names[seat - 1] || `Player ${seat}`;
  const [, person] = name.match(/^Player (\d)$/) ?? [];
  const [, level, number = seat] = name.match(BOT) ?? [];
  if (!level) return person ? t.names.player(Number(person)) : name;
  const alone = names.filter((other) => BOT.test(other)).length === 1;
  return alone ? t.names.levelBot(t.levels[level as Level]) : t.names.bot(Number(number));
}

export interface TurningPoint extends Mistake {
  /** The number of moves before this one. */
  ply: number;
}

export function turningPoints(
  game: GameUi,
  replay: Replay,
  analyses: (Analysis | undefined)[],
): TurningPoint[] {
  const found = replay.steps.flatMap((step, ply) => {
    const [before, after] = [analyses[ply], analyses[ply + 1]];
    if (!before || !after || !step.cells) return [];
    const player = nameIn(replay.names, step.seat);
    const mistake = game.review.mistake(replay, { ply, step, player, before, after });
    return mistake ? [{ ...mistake, ply }] : [];
  });
  const estimated = found.filter(({ proved }) => !proved).sort((a, b) => b.size - a.size);
  return found.filter((point) => estimated.indexOf(point) < MAX_ESTIMATED);
}
