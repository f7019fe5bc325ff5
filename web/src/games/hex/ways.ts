import type { HexView } from "../../backend/schema";
import { type Cell, hasCell, nameOf, neighbour, SIDES } from "../../board/cells";
import { minBy, range } from "../../lists";

/** A way between a colour's edges that needs the fewest stones, keeping to the middle if it can. */
function shortestWay({ size, black, white }: HexView, colour: number): Cell[] {
  const [own, other] = colour === 1 ? [black, white] : [white, black];
  const [along, across] = colour === 1 ? ([1, 0] as const) : ([0, 1] as const);
  const price = (cell: Cell) =>
    own.includes(nameOf(cell)) ? 0 : 1 + Math.abs(2 * cell[across] - size + 1) / size ** 3;
  const seen = new Set(other);
  const open: { way: Cell[]; end: Cell; cost: number }[] = [];
  function reach(end: Cell, way: Cell[], cost: number) {
    if (end.some((line) => line < 0 || line >= size) || seen.has(nameOf(end))) return;
    seen.add(nameOf(end));
    open.push({ way: [...way, end], end, cost: cost + price(end) });
  }
  for (const line of range(size)) reach(colour === 1 ? [line, 0] : [0, line], [], 0);
  for (;;) {
    const best = open.sort((a, b) => a.cost - b.cost).shift();
    if (!best || best.end[along] === size - 1) return best?.way ?? [];
    for (const side of SIDES) reach(neighbour(best.end, side), best.way, best.cost);
  }
}

/** A way across for whoever moves, and the cell of it to take: one that is in the other's way too. */
export function advice(board: HexView): { way: Cell[]; next: Cell | undefined } {
  const colour = board.colour ?? 1;
  const [way, theirs] = [shortestWay(board, colour), shortestWay(board, 3 - colour)];
  const crossings = way.filter((cell) => hasCell(theirs, cell));
  const offCentre = (cell: Cell) => Math.hypot(...cell.map((line) => 2 * line - board.size + 1));
  return { way, next: minBy(crossings, offCentre) };
}
