import type { RoomView } from "../../backend/schema";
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
    const seat = view.seats[view.turn - 1];
    if (seat?.mine) return table.idle;
    if (view.hinted) return words().hint.taken(name);
    return late + (seat?.level ? table.thinking(name) : table.turnOf(name));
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

/** For a screen reader: what has just happened, and what follows for me. */
export function announcement(view: RoomView): string {
  const { table } = words();
  const next = view.phase === "over" ? headline(view) : isMyTurn(view) && table.yourTurn;
  const late = view.last_mover === "timer" && table.timedOut;
  return [late, lastMove(view), next].filter(Boolean).join(" ");
}

function lastMove(view: RoomView): string {
  const { table } = words();
  const { board, moves } = view;
  const move = moves.at(-1);
  if (!move) return "";
  if (view.last_mover === null) return table.undone;
  const seat =
    board.game === "hex"
      ? board.owners[board.black.includes(board.last ?? "") ? 0 : 1]
      : board.hands[(board.placed.at(-1)?.colour ?? 1) - 1]?.seat;
  const name = seatName(view, seat ?? 0);
  return move.startsWith("swap") ? table.swapped(name) : table.played(name, move);
}
