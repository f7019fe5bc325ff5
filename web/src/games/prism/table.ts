import type { PrismView } from "../../backend/schema";
import { words } from "../../text";
import type { TableUi } from "../game";
import { Boxes } from "./Boxes";
import { PrismPlay } from "./PrismPlay";
import { prismWords } from "./text";

function cellsLeft({ hands }: PrismView, seat: number): number {
  return hands.reduce((sum, hand) => sum + (hand.seat === seat ? hand.cells_left : 0), 0);
}

export const table: TableUi<PrismView> = {
  Play: PrismPlay,

  prompt(board) {
    const begun = board.placed.some(({ colour }) => colour === board.colour);
    return begun ? prismWords().prompt : prismWords().firstPrompt;
  },

  announce({ hands, placed }, move, nameOf) {
    const seat = hands[(placed.at(-1)?.colour ?? 1) - 1]?.seat;
    return words().table.played(nameOf(seat ?? 0), move);
  },

  needsTelling: () => false,

  tagLine(board, { seat, condition, narrow }) {
    const left = cellsLeft(board, seat);
    if (condition) return `${condition} · ${left}`;
    return narrow ? String(left) : prismWords().cellsLeft(left);
  },

  resultNote: (board, seat) => prismWords().resultLeft(cellsLeft(board, seat)),
  SeatDetails: Boxes,
};
