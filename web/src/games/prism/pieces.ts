import set from "../../../../src/hexhall/games/prism/set.json";
import { byPlace, type Cell, least, minus, SIDES } from "../../board/cells";
import { FLAT, gap, middle } from "../../board/layout";

/** A piece as it is turned: its cells, with the one it turns round at `[0, 0]`. */
export type Form = readonly Cell[];

export function pivotOf(cells: readonly Cell[]): Cell {
  const centre = middle(cells.map(FLAT.centre));
  return least(cells, (cell) => gap(FLAT.centre(cell), centre)) ?? [0, 0];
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

/** The same for two shapes exactly when they lie the same way. */
export function lie(cells: readonly Cell[]): string {
  const ordered = [...cells].sort(byPlace);
  return ordered.map((cell) => minus(cell, ordered[0] ?? cell)).join(" ");
}

export function orientations(form: Form): Form[] {
  const all = [form, flipped(form)].flatMap((side) => SIDES.map((steps) => turned(side, steps)));
  return all.filter((one, index) => all.findIndex((other) => lie(other) === lie(one)) === index);
}

/** The 18 pieces by name, smallest first, each lying as compactly as it can. */
export const PIECES = new Map(
  Object.entries(set.pieces).map(([name, cells]): [string, Form] => {
    const form = formOf(cells.map(([q = 0, r = 0]): Cell => [q, r]));
    const compact = least(orientations(form), (way) => {
      const { width, height } = FLAT.box(way, 0);
      return Math.max(width, height * 1.1);
    });
    return [name, compact ?? form];
  }),
);

export function pieceOf(cells: readonly Cell[]): string | undefined {
  const lies = orientations(cells).map(lie);
  return [...PIECES].find(([, form]) => lies.includes(lie(form)))?.[0];
}

export function sizeOf(piece: string): number {
  return PIECES.get(piece)?.length ?? 0;
}
