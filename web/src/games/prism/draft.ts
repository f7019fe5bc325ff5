import { type Cell, hasCell, moveOf, sameCell } from "../../board/cells";
import { centroid, distance, FLAT, type Point } from "../../board/layout";
import { minBy } from "../../lists";
import { type Judge, placedAt } from "./judge";
import { type Form, orientations, PIECES } from "./pieces";

/** A tap this close to an anchor snaps to it. That takes in its neighbours and a little more. */
const SNAP_DISTANCE = 2.7;
/** A piece that is carried from the box snaps to a fit about a cell away, and no further. */
const CARRY_SNAP_DISTANCE = 1.9;

/** The piece in my hand, and where I am trying it. */
export interface Draft {
  piece: string;
  form: Form;
  /** Where its pivot lies, once it has landed. */
  place?: Cell;
  /** The point near which turning it or ✦ looks for a fit, until it is dragged or nudged. */
  tap?: Point;
  /** The cell whose tap made exactly this preview. */
  madeBy?: Cell;
}

export function picked(piece: string): Draft {
  return { piece, form: PIECES.get(piece) ?? [] };
}

export function previewOf(draft: Draft | null): Cell[] {
  return draft?.place ? placedAt(draft.form, draft.place) : [];
}

/** Lands the piece on the nearest fit that covers the tap or an anchor near it, else at the tap. */
export function landed(draft: Draft, tap: Point, judge: Judge): Draft {
  const { piece, form } = draft;
  const tapped = FLAT.cellAt(tap);
  const near = judge.anchors.filter(
    (anchor) => distance(FLAT.centre(anchor), tap) <= SNAP_DISTANCE,
  );
  const meant = judge.fits(form).filter((place) => {
    const cells = placedAt(form, place);
    return [tapped, ...near].some((cell) => hasCell(cells, cell));
  });
  const place = minBy(meant, (fit) => distanceFromTap(placedAt(form, fit), tap)) ?? tapped;
  return { piece, form, place, tap };
}

/** Lands a piece whose pivot is carried over this point. */
export function carried({ piece, form }: Draft, point: Point, judge: Judge): Draft {
  const away = (place: Cell) => distance(FLAT.centre(place), point);
  const near = judge.fits(form).filter((place) => away(place) <= CARRY_SNAP_DISTANCE);
  return { piece, form, place: minBy(near, away) ?? FLAT.cellAt(point), tap: point };
}

/** Turns or flips the piece. If a tap landed it, it snaps to a fit near that tap again. */
export function reshaped(draft: Draft, form: Form, judge: Judge): Draft {
  return draft.tap ? landed({ ...draft, form }, draft.tap, judge) : { ...draft, form };
}

export function movedTo({ piece, form }: Draft, place: Cell, judge: Judge): Draft | undefined {
  const stays = placedAt(form, place).some((cell) => judge.isOnBoard(cell));
  return stays ? { piece, form, place } : undefined;
}

/** The next cell in a screen direction. Columns are staggered, so sideways steps zigzag. */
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
  const from = draft.tap ?? centroid((shown.length ? shown : judge.anchors).map(FLAT.centre));
  const fits = orientations(picked(draft.piece).form)
    .flatMap((form) =>
      judge.fits(form).map((place) => ({ form, place, cells: placedAt(form, place) })),
    )
    .sort((a, b) => distanceFromTap(a.cells, from) - distanceFromTap(b.cells, from));
  const current = fits.findIndex(({ cells }) => moveOf(cells) === moveOf(shown));
  const next = fits.at(current < 0 ? 0 : (current + step) % fits.length);
  return next ? { piece: draft.piece, form: next.form, place: next.place, tap: from } : draft;
}

/** Whether a tap confirms the move: it is on a legal preview, or on the cell that made it. */
export function confirms(draft: Draft, tap: Point, legal: boolean): boolean {
  const tapped = FLAT.cellAt(tap);
  if (draft.madeBy && sameCell(draft.madeBy, tapped)) return true;
  return legal && hasCell(previewOf(draft), tapped);
}

function distanceFromTap(cells: Cell[], tap: Point): number {
  const points = cells.map(FLAT.centre);
  return (
    Math.min(...points.map((point) => distance(point, tap))) + 0.3 * distance(centroid(points), tap)
  );
}
