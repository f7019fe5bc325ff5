import type { Occupant } from "../../backend";
import { useBackend } from "../../backend";
import type { Level, NewRoom, Replay } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { coloursAt } from "../../games/Tokens";
import { range } from "../../lists";
import { levels } from "../../progress/results";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { useOwnEngines } from "../../ui/ownEngines";
import * as prose from "../../ui/prose.module.css";
import { attempt } from "../../ui/toast";
import { openRoom } from "../openRoom";
import { isStrong } from "../strongBots";
import { lineOf, mySeat, seatNameIn } from "./replay";
import { reviewWords } from "./words";

/** The strongest level that had a seat in the game, or else `hard`. With no engines, `normal`. */
function sparringLevel({ players }: Replay, lacksStrong: boolean): Level {
  const seated = players.filter(({ kind }) => kind === "bot").map(({ level }) => level);
  const level =
    levels()
      .filter((one) => seated.includes(one))
      .at(-1) ?? "hard";
  return lacksStrong && isStrong(level) ? "normal" : level;
}

interface Props {
  game: GameUi;
  replay: Replay;
  /** From the game's start to the position. */
  moves: string[];
  /** The seat that I take, unless just one was mine. */
  seat: number;
  /** Whether the last of the moves is the better one, in place of a mistake. */
  isBetter?: boolean;
}

/** The one way to go on from a position: a game against bots, in which I keep my side. */
export function PlayOn({ game, replay, moves, seat, isBetter }: Props) {
  const [t, backend] = [reviewWords(), useBackend()];
  const level = sparringLevel(replay, useOwnEngines().cannotRun);
  const mine = mySeat(replay) ?? seat;

  async function plan(): Promise<NewRoom> {
    const { options, setup, first, handicap } = replay;
    const end = await backend.call("position", { record: lineOf(replay, moves) });
    const seats = range(Math.max(...game.owners(replay.end)));
    return {
      ...{ game: game.name, options: { ...options, undo: true }, setup, first, turn_seconds: null },
      // A room with moves can give no head start, but it can have one's stones set up.
      ...(handicap.length > 0 && game.analysis.positionOf?.(replay.start)),
      // A move that ends the game is left for its player to make.
      moves: end.colour === null ? moves.slice(0, -1) : moves,
      hues: seats.map((index) =>
        coloursAt(game, replay.end, index + 1).flatMap((colour) => replay.hues[colour - 1] ?? []),
      ),
      seats: seats.map((index): Occupant => (index + 1 === mine ? "me" : `bot:${level}`)),
    };
  }

  const open = () => attempt(openRoom(backend, plan()));
  return <Button onClick={open}>{isBetter ? t.playOnShort : t.playOn}</Button>;
}

/** Says who would play whom. */
export function Sparring({ replay, seat, isBetter }: Omit<Props, "game" | "moves">) {
  const t = reviewWords();
  const level = words().levels[sparringLevel(replay, useOwnEngines().cannotRun)];
  const side = mySeat(replay) ? t.keepSide(level) : t.takeSide(seatNameIn(replay, seat), level);
  return <p class={prose.aside}>{isBetter ? `${t.startsBetter} ${side}` : side}</p>;
}
