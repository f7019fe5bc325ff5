import type { RoomView } from "../../net/schema";
import { words } from "../../text";
import { isOnlyMine, seatName } from "../../text/names";
import { headline } from "./Result";

export function isMyTurn({ turn, seats, paused }: RoomView): boolean {
  const seat = seats[(turn ?? 0) - 1];
  return seat?.mine === true && !seat.resigned && !paused;
}

/** The line under the board: whose turn it is, and what they are to do. */
export function status(view: RoomView): string {
  const { table } = words();
  if (view.turn === null) return "";
  if (view.paused) return table.paused;
  const name = seatName(view, view.turn);
  const late = view.last_mover === "timer" ? `${table.timedOut} ` : "";
  if (!isMyTurn(view)) {
    if (view.hinted) return words().hint.taken(name);
    return late + (view.seats[view.turn - 1]?.level ? table.thinking(name) : table.turnOf(name));
  }
  const whose = isOnlyMine(view, view.turn) ? table.yourTurn : table.turnOf(name);
  return late ? late + whose : `${whose} ${prompt(view)}`;
}

function prompt({ board }: RoomView): string {
  const { hex, prism } = words();
  if (board.game === "hex") return hex.prompts[(board.colour ?? 1) - 1] ?? "";
  const begun = board.placed.some(({ colour }) => colour === board.colour);
  return begun ? prism.prompt : prism.firstPrompt;
}

/** For a screen reader: the move just made, and the result if it was the last. */
export function lastMove(view: RoomView): string {
  const { table } = words();
  const { board, moves } = view;
  const move = moves.at(-1);
  const ending = view.phase === "over" ? ` ${headline(view)}` : "";
  if (!move) return ending;
  const seat =
    board.game === "hex"
      ? board.owners[board.black.includes(board.last ?? "") ? 0 : 1]
      : board.hands[(board.placed.at(-1)?.colour ?? 1) - 1]?.seat;
  const name = seatName(view, seat ?? 0);
  return (move.startsWith("swap") ? table.swapped(name) : table.played(name, move)) + ending;
}
