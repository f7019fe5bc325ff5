import type { Cell } from "../../board/cells";
import { hasCell, moveOf, SIDES } from "../../board/cells";
import { distance, FLAT } from "../../board/layout";
import type { Teaching } from "../../board/play";
import { minBy } from "../../lists";
import type { Hand } from "./hand";
import { type Judge, placedAt } from "./judge";
import { CENTRE } from "./PrismBoard";
import { type Form, PIECES, pivotOf, shapeKey, sizeOf, turned } from "./pieces";

/** What a child is to tap next: a piece in the box, a cell, or a button. */
export interface Target {
  piece?: string;
  cell?: Cell;
  tool?: "right" | "flip" | "fit";
}

const fromCentre = (cell: Cell) => distance(FLAT.centre(cell), CENTRE);

/** Of the anchors that the piece can cover as it is turned, the one nearest the board's centre. */
function anchorFor(form: Form, judge: Judge): Cell | undefined {
  const covered = judge.fits(form).flatMap((place) => placedAt(form, place));
  const anchors = judge.anchors.filter((anchor) => hasCell(covered, anchor));
  return minBy(anchors, fromCentre);
}

/** `whim`, from 0 to 1, tips the choice between pieces that are about as good, so games differ. */
export function targetOf({ judge, draft, verdict, shown }: Hand, whim = 0): Target {
  if (!judge) return {};
  if (verdict && !verdict.reason) return { cell: draft?.place };
  if (draft && judge.guide.fitting.includes(draft.piece)) {
    const cell = anchorFor(draft.form, judge);
    return cell ? { cell } : { tool: "fit" };
  }
  const fitting = shown.filter((piece) => judge.guide.fitting.includes(piece));
  const [first] = fitting;
  if (!first) return { tool: "fit" };
  // Only the first few are in sight on a phone. Big pieces near the centre mostly beat `beginner`.
  const biggest = fitting.slice(0, 4).filter((piece) => sizeOf(piece) === sizeOf(first));
  const piece = minBy(biggest, (one) => {
    const anchor = anchorFor(PIECES.get(one) ?? [], judge);
    const tip = (biggest.indexOf(one) / biggest.length + whim) % 1;
    return anchor ? fromCentre(anchor) + tip : Number.MAX_VALUE;
  });
  return { piece };
}

/** In a lesson on a control, the pointer leads through it. In others it only offers ✦ when needed. */
export function lessonTarget(hand: Hand, teaches?: Teaching): Target {
  const { draft, verdict, cells, shown } = hand;
  if (!teaches) return verdict?.reason && targetOf(hand).tool ? { tool: "fit" } : {};
  if (!draft) return { piece: shown[0] };
  const { outline } = teaches;
  if (!outline) return verdict && !verdict.reason ? { cell: draft.place } : { tool: "fit" };
  const turns = SIDES.findIndex((n) => shapeKey(turned(draft.form, n)) === shapeKey(outline));
  if (turns) return { tool: turns < 0 ? "flip" : "right" };
  return { cell: moveOf(cells) === moveOf(outline) ? draft.place : pivotOf(outline) };
}
