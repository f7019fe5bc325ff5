import { type Backend, useBackend } from "../../../backend";
import { marks } from "../../../backend/marks";
import { type Cell, hasCell, neighbour, SIDES } from "../../../board/cells";
import { useAnswer } from "../../../ui/answer";
import { flipped, orientations, shapeKey, turned } from "../pieces";

export function isJoined(cells: readonly Cell[]): boolean {
  const reached = cells.slice(0, 1);
  for (const cell of reached) {
    const around = SIDES.map((side) => neighbour(cell, side));
    reached.push(...around.filter((near) => hasCell(cells, near) && !hasCell(reached, near)));
  }
  return reached.length === cells.length;
}

export function isSameShape(one: readonly Cell[], other: readonly Cell[]): boolean {
  return orientations(one).map(shapeKey).includes(shapeKey(other));
}

/** How many of the six turns leave the shape as it was. */
export function turningOrder(cells: readonly Cell[]): number {
  return SIDES.filter((steps) => shapeKey(turned(cells, steps)) === shapeKey(cells)).length;
}

/** The mirror lines, in degrees from upright. A flip and n turns reflect in the line at 30n°. */
export function mirrorAngles(cells: readonly Cell[]): number[] {
  return SIDES.filter((steps) => shapeKey(turned(flipped(cells), steps)) === shapeKey(cells)).map(
    (n) => 30 * n,
  );
}

export async function polyhexes(backend: Backend, cells: number): Promise<Cell[][]> {
  const shapes = await backend.call("polyhexes", { cells });
  return shapes.map((shape) => shape.map(([q = 0, r = 0]): Cell => [q, r]));
}

/** Every shape of `size` cells, or none while they load. */
export function useShapes(size: number): Cell[][] {
  const backend = useBackend();
  const shapes = useAnswer(() => polyhexes(backend, size), size);
  return shapes?.[0]?.length === size ? shapes : [];
}

/** The sizes of which all shapes can be looked for. */
export const FINDABLE = [3, 4, 5];

/** The shapes of a size that have been found. */
export function finds(size: number): Cell[][] {
  const shapes = marks.value.flatMap((mark): Cell[][] => {
    const [, cells] = /^shape (\[(?:\[-?\d,-?\d\],)*\[-?\d,-?\d\]\])$/.exec(mark) ?? [];
    return cells ? [JSON.parse(cells)] : [];
  });
  return shapes.filter((shape) => shape.length === size);
}

/** Two devices may each have found the same shape. */
export function distinct(shapes: Cell[][]): Cell[][] {
  return shapes.filter((shape, n) => shapes.findIndex((other) => isSameShape(shape, other)) === n);
}
