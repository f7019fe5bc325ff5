import type { ComponentChildren } from "preact";
import type { Occupant } from "../../backend";
import { useBackend } from "../../backend";
import type { Level, NewRoom, Replay } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { levels } from "../../progress/results";
import { Button } from "../../ui/Button";
import { useHasServer } from "../../ui/NeedsServer";
import { attempt } from "../../ui/toast";
import { openRoom } from "../openRoom";
import { isStrong } from "../strongBots";
import { boardAt } from "./replay";

/** The strongest level that had a seat in the game, or else `hard`. A device's is `normal`. */
export function sparringLevel({ players }: Replay, hasServer: boolean): Level {
  const seated = players.filter(({ kind }) => kind === "bot").map(({ level }) => level);
  const level =
    levels()
      .filter((one) => seated.includes(one))
      .at(-1) ?? "hard";
  return !hasServer && isStrong(level) ? "normal" : level;
}

/** A room that begins after `ply` moves, with me to move against bots. */
function planFrom(game: GameUi, replay: Replay, ply: number, level: Level): NewRoom {
  const board = boardAt(game, replay, ply);
  const { seat: mine, options, ...start } = game.review.continuation(board, replay, ply);
  const seats = range(Math.max(...game.owners(board)));
  return {
    game: game.name,
    seats: seats.map((index): Occupant => (index + 1 === mine ? "me" : `bot:${level}`)),
    options: { ...options, undo: true },
    turn_seconds: null,
    ...start,
  };
}

interface Props {
  game: GameUi;
  replay: Replay;
  ply: number;
  children: ComponentChildren;
}

export function PlayOn({ game, replay, ply, children }: Props) {
  const backend = useBackend();
  const level = sparringLevel(replay, useHasServer());
  const open = () => attempt(openRoom(backend, planFrom(game, replay, ply, level)));
  return <Button onClick={open}>{children}</Button>;
}
