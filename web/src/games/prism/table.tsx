import type { PrismView } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import { FLAT, shift } from "../../board/layout";
import { Picture } from "../../board/Picture";
import { words } from "../../text";
import { forInput } from "../../ui/input";
import type { TableUi } from "../tableUi";
import { Boxes, SeatNote } from "./Boxes";
import * as css from "./count.module.css";
import { Gem } from "./Gem";
import { shownUnder } from "./GemBox";
import { CENTRE } from "./PrismBoard";
import { PrismPlay } from "./PrismPlay";
import { lastPlaced } from "./past";
import { PIECES } from "./pieces";
import { prismWords } from "./text";

/** What counts against a seat: the cells in its hands, and those that it gave as a head start. */
function debts({ hands, handicap }: PrismView, seat: number): [inHand: number, given: number] {
  const own = hands.filter((hand) => hand.seat === seat);
  return [own.reduce((sum, hand) => sum + hand.cells_left, 0), handicap[seat - 1] ?? 0];
}

/** All are equally high, so that they share one scale. */
function Leftover({ colour, piece }: { colour: number; piece: string }) {
  const form = PIECES.get(piece) ?? [];
  const box = FLAT.box(form, 1.1);
  const height = Math.max(box.height, 6.6);
  return (
    <Picture box={{ ...box, top: box.top + (box.height - height) / 2, height }}>
      <Gem colour={colour} cells={form} />
    </Picture>
  );
}

export const table: TableUi<PrismView> = {
  Play: PrismPlay,

  /** Beside the seat's corner. Two people, who have two corners each, sit opposite each other. */
  sideOf({ hands }, seat) {
    if (hands.filter((hand) => hand.seat === seat).length > 1) return 2 * (seat - 1);
    const { x, y } = shift(FLAT.centre(cellOf(hands[seat - 1]?.start ?? "")), CENTRE, -1);
    // A rectangle's corner is as near to one side as to the next, so the quarters are a little askew.
    return (Math.round(Math.atan2(-x, y) / (Math.PI / 2) - 0.1) + 4) % 4;
  },

  prompt(board) {
    const t = prismWords();
    const begun = board.placed.some(({ colour }) => colour === board.colour);
    return forInput(begun ? t.prompt : t.firstPrompt);
  },

  announce({ hands, placed }, move, nameOf) {
    const seat = hands[(placed.at(-1)?.colour ?? 1) - 1]?.seat;
    return words().table.played(nameOf(seat ?? 0), move);
  },

  played: (board, moves) =>
    lastPlaced(board, moves.length).map(({ colour, move }) => ({
      seat: board.hands[colour - 1]?.seat ?? 0,
      cells: move,
    })),

  needsTelling: () => false,

  tagLine(board, seat) {
    const [inHand, given] = debts(board, seat);
    return (
      <span class={css.count}>
        <b>{inHand}</b>
        {given > 0 && <span class={css.given}>+{given}</span>}
        <span class={css.unit}>{prismWords().cellsLeftUnit}</span>
      </span>
    );
  },

  tally(board, seat) {
    const [t, [inHand, given]] = [prismWords(), debts(board, seat)];
    return {
      total: inHand,
      text: (counted) => (given ? t.resultGiven(counted, given) : t.resultLeft(counted)),
      pictures: board.hands
        .filter((hand) => hand.seat === seat)
        .flatMap(({ colour, pieces }) =>
          shownUnder(0, pieces).map((piece) => (
            <Leftover key={colour + piece} {...{ colour, piece }} />
          )),
        ),
    };
  },

  SeatNote,
  SeatDetails: Boxes,
};
