/** Axial column and row. `[0, 0]` is `a1`. */
export type Cell = readonly [q: number, r: number];

/** The steps to the six neighbours, clockwise on screen. */
const STEPS: readonly Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

export const SIDES = [0, 1, 2, 3, 4, 5];

export function plus(a: Cell, b: Cell): Cell {
  return [a[0] + b[0], a[1] + b[1]];
}

export function minus(a: Cell, b: Cell): Cell {
  return [a[0] - b[0], a[1] - b[1]];
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function hasCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

export function neighbour(cell: Cell, side: number): Cell {
  return plus(cell, STEPS[side % 6] ?? [0, 0]);
}

export function compareCells(a: Cell, b: Cell): number {
  return a[0] - b[0] || a[1] - b[1];
}

export function columnName(q: number): string {
  return (q >= 26 ? "a" : "") + String.fromCharCode(97 + (q % 26));
}

export function nameOf([q, r]: Cell): string {
  return q < 0 || r < 0 ? "" : `${columnName(q)}${r + 1}`;
}

export function cellOf(name: string): Cell {
  const letters = name.charCodeAt(1) >= 97 ? 2 : 1;
  const q = name.charCodeAt(letters - 1) - 97 + 26 * (letters - 1);
  return [q, Number(name.slice(letters)) - 1];
}

export function cellsOf(move: string): Cell[] {
  return move.split(",").map(cellOf);
}

export function moveOf(cells: readonly Cell[]): string {
  return [...cells].sort(compareCells).map(nameOf).join(",");
}
