import { type Cell, holds, least, moveOf, same } from "../../board/cells";
import { FLAT, gap, middle, type Point } from "../../board/layout";
import { type Judge, laid } from "./judge";
import { type Form, orientations, PIECES } from "./pieces";

/** A tap this close to an anchor means that anchor: its neighbours, and a little more. */
const REACH = 2.7;

/** The piece in my hand, and where I am trying it. */
export interface Draft {
  piece: string;
  form: Form;
  /** Where its pivot lies, once it has landed. */
  place?: Cell;
  /** The tap that landed it, unless it has been dragged or nudged since. */
  tap?: Point;
}

export function picked(piece: string): Draft {
  return { piece, form: PIECES.get(piece) ?? [] };
}

export function previewOf(draft: Draft | null): Cell[] {
  return draft?.place ? laid(draft.form, draft.place) : [];
}

/** Lands the piece at a tap, on the nearest legal fit if the tap plainly means one. */
export function landed(draft: Draft, tap: Point, judge: Judge): Draft {
  const { piece, form } = draft;
  const tapped = FLAT.cellAt(tap);
  const near = judge.anchors.filter((anchor) => gap(FLAT.centre(anchor), tap) <= REACH);
  const meant = judge.fits(form).filter((place) => {
    const cells = laid(form, place);
    return [tapped, ...near].some((cell) => holds(cells, cell));
  });
  const place = least(meant, (fit) => remoteness(laid(form, fit), tap)) ?? tapped;
  return { piece, form, place, tap };
}

/** A piece that a tap landed keeps looking for a fit near that tap as it turns. */
export function reshaped(draft: Draft, form: Form, judge: Judge): Draft {
  return draft.tap ? landed({ ...draft, form }, draft.tap, judge) : { ...draft, form };
}

export function movedTo({ piece, form }: Draft, place: Cell, judge: Judge): Draft | undefined {
  const stays = laid(form, place).some((cell) => judge.isOnBoard(cell));
  return stays ? { piece, form, place } : undefined;
}

/** Columns are staggered, so a step sideways goes up and down in turn. */
export function beside([q, r]: Cell, { x, y }: Point): Cell {
  return [q + x, r + y + Math.floor(q / 2) - Math.floor((q + x) / 2)];
}

/** Where the pivot goes when the piece is dragged by a point of it. */
export function dragged(place: Cell, from: Point, to: Point): Cell {
  const { x, y } = FLAT.centre(place);
  return FLAT.cellAt({ x: x + to.x - from.x, y: y + to.y - from.y });
}

/** Steps through every legal placement of the piece, however turned, nearest to the tap first. */
export function nextFit(draft: Draft, judge: Judge, step: 1 | -1): Draft {
  const shown = previewOf(draft);
  const from = draft.tap ?? middle((shown.length ? shown : judge.anchors).map(FLAT.centre));
  const fits = orientations(picked(draft.piece).form)
    .flatMap((form) => judge.fits(form).map((place) => ({ form, place, cells: laid(form, place) })))
    .sort((a, b) => remoteness(a.cells, from) - remoteness(b.cells, from));
  const current = fits.findIndex(({ cells }) => moveOf(cells) === moveOf(shown));
  const next = fits.at(current < 0 ? 0 : (current + step) % fits.length);
  return next ? { piece: draft.piece, form: next.form, place: next.place, tap: from } : draft;
}

/** Whether a tap is a second one: on the preview, or where the first one was. */
export function confirms(draft: Draft, tap: Point, legal: boolean): boolean {
  const tapped = FLAT.cellAt(tap);
  if (draft.tap && same(FLAT.cellAt(draft.tap), tapped)) return true;
  return legal && holds(previewOf(draft), tapped);
}

function remoteness(cells: Cell[], tap: Point): number {
  const points = cells.map(FLAT.centre);
  return Math.min(...points.map((point) => gap(point, tap))) + 0.3 * gap(middle(points), tap);
}
