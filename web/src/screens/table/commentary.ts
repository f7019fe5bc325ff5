import type { RoomView } from "../../backend/schema";
import { words } from "../../text";
import { isOnlyMine, seatName } from "../../text/names";
import type { InRoom } from "../inRoom";
import { headline } from "./Result";

export function isMyTurn({ turn, seats, paused }: RoomView): boolean {
  const seat = seats[(turn ?? 0) - 1];
  return seat?.mine === true && !seat.resigned && !paused;
}

/** The line under the board: whose turn it is, and what they are to do. */
export function status({ view, game }: InRoom): string {
  const { table } = words();
  if (view.turn === null) return "";
  if (view.paused) return table.paused;
  const name = seatName(view, view.turn);
  const late = view.last_mover === "timer" ? `${table.timedOut} ` : "";
  if (!isMyTurn(view)) {
    const seat = view.seats[view.turn - 1];
    if (seat?.mine) return table.idle;
    if (view.hinted) return words().hint.taken(name);
    return late + (seat?.level ? table.thinking(name) : table.turnOf(name));
  }
  const whose = isOnlyMine(view, view.turn) ? table.yourTurn : table.turnOf(name);
  return late ? late + whose : `${whose} ${game.table.prompt(view.board)}`;
}

/** For a screen reader: what has just happened, and what follows for me. */
export function announcement(room: InRoom): string {
  const { view } = room;
  const { table } = words();
  const next = view.phase === "over" ? headline(view) : isMyTurn(view) && table.yourTurn;
  const late = view.last_mover === "timer" && table.timedOut;
  return [late, lastMove(room), next].filter(Boolean).join(" ");
}

function lastMove({ view, game }: InRoom): string {
  const move = view.moves.at(-1);
  if (!move) return "";
  if (view.last_mover === null) return words().table.undone;
  return game.table.announce(view.board, move, (seat) => seatName(view, seat));
}
