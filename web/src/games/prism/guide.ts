import type { Cell } from "../../board/cells";
import { hasCell } from "../../board/cells";
import { distance, FLAT } from "../../board/layout";
import { minBy } from "../../lists";
import type { Hand } from "./hand";
import { type Judge, placedAt } from "./judge";
import { CENTRE } from "./PrismBoard";
import { type Form, PIECES } from "./pieces";

/** What a child is to tap next: a piece in the box, a cell, or the button that finds a fit. */
export interface Target {
  piece?: string;
  cell?: Cell;
  nextFit?: boolean;
}

/** Of the anchors that the piece can cover as it is turned, the one nearest the board's centre. */
function anchorFor(form: Form, judge: Judge): Cell | undefined {
  const covered = judge.fits(form).flatMap((place) => placedAt(form, place));
  const anchors = judge.anchors.filter((anchor) => hasCell(covered, anchor));
  return minBy(anchors, (anchor) => distance(FLAT.centre(anchor), CENTRE));
}

export function targetOf({ judge, draft, verdict, shown }: Hand): Target {
  if (!judge) return {};
  if (verdict && !verdict.reason) return { cell: draft?.place };
  if (draft && judge.guide.fitting.includes(draft.piece)) {
    const cell = anchorFor(draft.form, judge);
    return cell ? { cell } : { nextFit: true };
  }
  const fitting = shown.filter((piece) => judge.guide.fitting.includes(piece));
  // Only the first few are in sight on a phone.
  const ready = fitting.slice(0, 4).find((piece) => anchorFor(PIECES.get(piece) ?? [], judge));
  return fitting.length ? { piece: ready ?? fitting[0] } : { nextFit: true };
}
