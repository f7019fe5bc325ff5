import { codeOf } from "../../backend/refused";
import { Outlined } from "../../board/Marks";
import { attempt } from "../../ui/toast";
import type { InRoom } from "../inRoom";
import { isMyTurn } from "./commentary";

/** What queues my next move, or with null withdraws it. There is none unless I wait for others. */
export function queueOf({ connection, view }: InRoom) {
  const { online, paused, turn, seats, moves, turn_id } = view;
  const plays = seats.some(({ mine, resigned, finished }) => mine && !resigned && !finished);
  if (!online || !plays || paused || turn === null || isMyTurn(view)) return undefined;
  return (move: string | null) =>
    attempt(
      connection.send({ type: "premove", move, ply: moves.length, turn_id }).catch((error) => {
        // The board shows what has happened instead, but not that a withdrawal came too late.
        if (codeOf(error) !== "stale" || move === null) throw error;
      }),
    );
}

/** Outlines the queued move that could not be played, while I choose another. */
export function Dropped({ view, game }: InRoom) {
  const move = isMyTurn(view) && view.premove_dropped?.move;
  return move && game.review.coversCells(move) ? <Outlined move={move} kind="doomed" /> : null;
}
