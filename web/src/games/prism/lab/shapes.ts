import { useBackend } from "../../../backend";
import { type Cell, holds, neighbour, SIDES } from "../../../board/cells";
import { useAnswer } from "../../../ui/answer";
import { flipped, lie, orientations, turned } from "../pieces";

export function isJoined(cells: readonly Cell[]): boolean {
  const reached = cells.slice(0, 1);
  for (const cell of reached) {
    const around = SIDES.map((side) => neighbour(cell, side));
    reached.push(...around.filter((near) => holds(cells, near) && !holds(reached, near)));
  }
  return reached.length === cells.length;
}

export function isSameShape(one: readonly Cell[], other: readonly Cell[]): boolean {
  return orientations(one).map(lie).includes(lie(other));
}

/** How many of the six turns leave the shape as it was. */
export function turningOrder(cells: readonly Cell[]): number {
  return SIDES.filter((steps) => lie(turned(cells, steps)) === lie(cells)).length;
}

/** The mirror lines, in degrees clockwise from upright. Turning a reflection turns its line by half. */
export function mirrorAngles(cells: readonly Cell[]): number[] {
  return SIDES.filter((steps) => lie(turned(flipped(cells), steps)) === lie(cells)).map(
    (n) => 30 * n,
  );
}

/** Every shape of so many cells. */
export function useShapes(size: number): Cell[][] {
  const backend = useBackend();
  const shapes = useAnswer(() => backend.polyhexes(size), size);
  return shapes?.[0]?.length === size ? shapes : [];
}
