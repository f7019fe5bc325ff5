import { pieces } from "../../../../src/hexhall/games/prism/set.json";
import { type Cell, compareCells, minus, SIDES } from "../../board/cells";
import { centroid, distance, FLAT } from "../../board/layout";
import { minBy } from "../../lists";

/** A piece in one orientation: its cells, with its pivot at `[0, 0]`. */
export type Form = readonly Cell[];

export function pivotOf(cells: readonly Cell[]): Cell {
  const centre = centroid(cells.map(FLAT.centre));
  return minBy(cells, (cell) => distance(FLAT.centre(cell), centre)) ?? [0, 0];
}

export function formOf(cells: readonly Cell[]): Form {
  const pivot = pivotOf(cells);
  return cells.map((cell) => minus(cell, pivot));
}

/** Clockwise, in steps of 60°. */
export function turned(form: Form, steps: number): Form {
  const left = ((steps % 6) + 6) % 6;
  const next = form.map(([q, r]): Cell => [-r, q + r]);
  return left ? turned(next, left - 1) : form;
}

export function flipped(form: Form): Form {
  return form.map(([q, r]): Cell => [-q, q + r]);
}

/** Equal for two shapes exactly when one is a translation of the other. */
export function shapeKey(cells: readonly Cell[]): string {
  const ordered = [...cells].sort(compareCells);
  return ordered.map((cell) => minus(cell, ordered[0] ?? cell)).join(" ");
}

export function orientations(form: Form): Form[] {
  const all = [form, flipped(form)].flatMap((side) => SIDES.map((steps) => turned(side, steps)));
  return all.filter(
    (one, index) => all.findIndex((other) => shapeKey(other) === shapeKey(one)) === index,
  );
}

/** The 18 pieces by name, smallest first, each in its most compact orientation. */
export const PIECES = new Map(
  Object.entries(pieces).map(([name, cells]): [string, Form] => {
    const form = formOf(cells.map(([q = 0, r = 0]): Cell => [q, r]));
    const compact = minBy(orientations(form), (way) => {
      const { width, height } = FLAT.box(way, 0);
      return Math.max(width, height * 1.1);
    });
    return [name, compact ?? form];
  }),
);

export function pieceOf(cells: readonly Cell[]): string | undefined {
  const keys = orientations(cells).map(shapeKey);
  return [...PIECES].find(([, form]) => keys.includes(shapeKey(form)))?.[0];
}

export function sizeOf(piece: string): number {
  return PIECES.get(piece)?.length ?? 0;
}
