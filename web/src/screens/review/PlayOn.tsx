import type { ComponentChildren } from "preact";
import { useBackend } from "../../backend";
import type { NewRoom, Replay } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { Button } from "../../ui/Button";
import { attempt } from "../../ui/toast";
import { openRoom } from "../openRoom";
import { boardAt } from "./replay";

/** A room that begins after `ply` moves, with me to move against bots. */
function planFrom(game: GameUi, replay: Replay, ply: number): NewRoom {
  const board = boardAt(game, replay, ply);
  const { seat: mine, options, ...start } = game.review.continuation(board, replay, ply);
  const seats = range(Math.max(...game.owners(board)));
  return {
    game: game.name,
    seats: seats.map((index) => (index + 1 === mine ? "me" : "bot:hard")),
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
  const open = () => attempt(openRoom(backend, planFrom(game, replay, ply)));
  return <Button onClick={open}>{children}</Button>;
}
