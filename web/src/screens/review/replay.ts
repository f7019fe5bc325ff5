import type { Board } from "../../backend";
import type { Analysis, PlayerView, Replay } from "../../backend/schema";
import type { GameUi, Mistake } from "../../games/game";
import { range } from "../../lists";
import { words } from "../../text";
import { playerName } from "../../text/names";

/** Of the mistakes that are only estimated, this many are listed: people's, and then the largest. */
const MAX_ESTIMATED = 5;

/** The board after `ply` moves. */
export function boardAt(game: GameUi, replay: Replay, ply: number): Board {
  return ply < replay.steps.length ? game.review.boardAt(replay, ply) : replay.end;
}

/** An imported game has only names, which are shown as they stand. */
export function playersByName(names: string[], seats: number, winners: number[]): PlayerView[] {
  return range(seats).map((index) => ({
    ...{ seat: index + 1, number: index + 1, name: names[index] ?? "", kind: "person" },
    ...{ level: null, mine: false, resigned: false, plies: [], main: true, won: false },
    rank: winners.includes(index + 1) ? 1 : null,
  }));
}

/** The name that a seat goes by. */
export function seatNameIn({ players }: Replay, seat: number): string {
  const main = players.find((player) => player.main && player.seat === seat);
  return main ? playerName(players, main) : "";
}

/** Who made the move that follows `ply` moves. In an imported game, either side may be me. */
export function moverAt(replay: Replay, ply: number) {
  const { players, steps } = replay;
  const mover = players.find(({ plies }) => plies.includes(ply));
  if (!mover)
    return { name: seatNameIn(replay, steps[ply]?.seat ?? 0), isPerson: true, isMine: true };
  const isPerson = mover.kind === "person";
  return { name: playerName(players, mover), isPerson, isMine: isPerson && mover.mine };
}

export interface Slip extends Mistake {
  /** The move's number, from 1. */
  move: number;
  isPerson: boolean;
  isMine: boolean;
}

/** Opens the position after `ply` moves as a puzzle, with those that are to follow it. */
export function retryAddress(id: string, ply: number, then: number[]): string {
  return `/g/${id}/retry/${ply}${then.length ? `?then=${then}` : ""}`;
}

/** The moves that lost more than the analysis's noise. Only for these is a better move named. */
export function slipsOf(game: GameUi, replay: Replay, analyses: (Analysis | undefined)[]): Slip[] {
  return replay.steps.flatMap((step, ply) => {
    const [before, after] = [analyses[ply], analyses[ply + 1]];
    if (!before || !after || !step.cells || step.move === before.best) return [];
    const { name: player, ...who } = moverAt(replay, ply);
    const mistake = game.review.mistake({ step, player, before, after });
    return mistake ? [{ ...mistake, move: ply + 1, ...who }] : [];
  });
}

/** A line in the list of turning points. It opens the board after that many moves. */
export interface TurningPoint {
  move: number;
  text: string;
  /** Left out for a resignation, or a loss on time. */
  proved?: boolean;
  /** Whether it is a mistake of mine. */
  isMine?: boolean;
}

/** People's slips and resignations in the order of play, and then the bots' slips. */
export function turningPoints(replay: Replay, slips: Slip[]): TurningPoint[] {
  const estimated = slips
    .filter(({ proved }) => !proved)
    .sort((a, b) => Number(b.isPerson) - Number(a.isPerson) || b.size - a.size);
  const listed = slips.filter((slip) => estimated.indexOf(slip) < MAX_ESTIMATED);
  const resignations = replay.resignations.map(({ seat, ply }) => {
    const { players } = replay;
    const who = players.find((one) => one.seat === seat && one.resigned && one.kind === "person");
    const name = who ? playerName(players, who) : seatNameIn(replay, seat);
    return { move: ply, text: words().review.resigned(name) };
  });
  const late = replay.ending === "time" ? replay.ranks.findIndex((rank) => rank > 1) + 1 : 0;
  const flags = late
    ? [{ move: replay.steps.length, text: words().clocks.ranOut(seatNameIn(replay, late)) }]
    : [];
  const peoples = [...listed.filter(({ isPerson }) => isPerson), ...resignations, ...flags];
  return [...peoples.sort((a, b) => a.move - b.move), ...listed.filter((slip) => !slip.isPerson)];
}
