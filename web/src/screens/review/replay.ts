import type { Board, Line } from "../../backend";
import type { PlayerView, Replay } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { words } from "../../text";
import { playerName } from "../../text/names";
import type { Question } from "./evaluations";
import { reviewWords } from "./words";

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
  if (!mover) {
    // In a game that was played on from a position, nobody here made the moves before that.
    const isImported = players.every(({ plies }) => !plies.length);
    const name = seatNameIn(replay, steps[ply]?.seat ?? 0);
    return { name, isPerson: isImported, isMine: isImported };
  }
  const isPerson = mover.kind === "person";
  return { name: playerName(players, mover), isPerson, isMine: isPerson && mover.mine };
}

/** Opens the position after `ply` moves as a puzzle, with those that are to follow it. */
export function retryAddress(id: string, ply: number, then: number[]): string {
  return `/g/${id}/retry/${ply}${then.length ? `?then=${then}` : ""}`;
}

/** The game as the engine takes it, with these moves. */
export function lineOf(replay: Replay, moves = replay.steps.map(({ move }) => move)): Line {
  const { game, options, setup, first, handicap } = replay;
  return { game, options, setup, first, handicap, moves };
}

/** The first `ply` moves, and then any others. */
export const movesTo = ({ steps }: Replay, ply: number, ...more: string[]) => [
  ...steps.slice(0, ply).map(({ move }) => move),
  ...more,
];

/** What review asks about the position after `ply` moves, and about the move that follows. */
export const questionAt = ({ hints }: Replay, ply: number): Question => ({
  ply,
  deepen: false,
  hint: hints[ply] ?? null,
});

/** Who gave up or ran out of time, and whether the table stopped, each with the moves made by then. */
export function endingsOf(replay: Replay): { ply: number; text: string }[] {
  const { players, ranks, steps } = replay;
  const resignations = replay.resignations.map(({ seat, ply }) => {
    const who = players.find((one) => one.seat === seat && one.resigned && one.kind === "person");
    const name = who ? playerName(players, who) : seatNameIn(replay, seat);
    return { ply, text: reviewWords().resigned(name) };
  });
  if (replay.ending === "stopped")
    return [...resignations, { ply: steps.length, text: words().result.stoppedShort }];
  if (replay.ending !== "time") return resignations;
  const late = seatNameIn(replay, ranks.findIndex((rank) => rank > 1) + 1);
  return [...resignations, { ply: steps.length, text: words().clocks.ranOut(late) }];
}

/** The seat that was mine, if just one was. */
export function mySeat({ players }: Replay): number | undefined {
  const [only, ...others] = new Set(players.flatMap(({ mine, seat }) => (mine ? seat : [])));
  return others.length ? undefined : only;
}
