import { type Cell, neighbour, SIDES } from "./cells";
import { type Layout, type Point, polygon, shift } from "./layout";

/** One side of a cell that lies on the rim of a shape. */
interface Rim {
  cell: Cell;
  side: number;
  /** The side of the rim just before this one. */
  before: number;
}

/** The closed loops round a shape, clockwise, with one more for each hole. */
export function rims(cells: readonly Cell[]): Rim[][] {
  const inside = new Set(cells.map(String));
  const isOpen = (cell: Cell, side: number) => !inside.has(String(neighbour(cell, side)));
  const walked = new Set<string>();
  const loops: Rim[][] = [];
  for (const first of cells) {
    for (const firstSide of SIDES.filter((side) => isOpen(first, side))) {
      const loop: Rim[] = [];
      let [cell, side] = [first, firstSide];
      while (!walked.has(`${cell}/${side}`)) {
        walked.add(`${cell}/${side}`);
        const before = side;
        if (isOpen(cell, side + 1)) side = (side + 1) % 6;
        else [cell, side] = [neighbour(cell, side + 1), (side + 5) % 6];
        loop.push({ cell, side, before });
      }
      if (loop.length) loops.push(loop);
    }
  }
  return loops;
}

/** Where a rim's side begins, when the outline is moved inwards by `inset`. */
export function rimCorner(layout: Layout, { cell, side, before }: Rim, inset: number): Point {
  const outward = shift(layout.outward(side), layout.outward(before));
  return shift(layout.corner(cell, side), outward, -inset / 1.5);
}

export function outline(layout: Layout, cells: readonly Cell[], inset: number): string {
  return rims(cells)
    .map((loop) => polygon(loop.map((rim) => rimCorner(layout, rim, inset))))
    .join("");
}
