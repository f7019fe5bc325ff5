import type { HexView } from "../../backend/schema";
import { type Cell, nameOf, neighbour, SIDES } from "../../board/cells";
import { distance, polyline } from "../../board/layout";
import { useLayout } from "../../board/layoutContext";
import { Pointer } from "../../board/Pointer";
import { minBy, range } from "../../lists";

/** The pointer comes at once until a colour has this many stones. */
const FIRST_STONES = 3;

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

/** Shows a child the way from edge to edge, and where to tap. */
export function Guide({ board, preview }: { board: HexView; preview: Cell | null }) {
  const layout = useLayout();
  const { size, colour, black, white } = board;
  const own = colour === 1 ? black : white;
  const way = shortestWay(board, colour ?? 1);
  const centre = layout.centre([(size - 1) / 2, (size - 1) / 2]);
  const empty = way.filter((cell) => !own.includes(nameOf(cell)));
  const next = preview ?? minBy(empty, (cell) => distance(layout.centre(cell), centre));
  const [first, last] = [way[0], way.at(-1)];
  if (!next || !first || !last) return null;
  const beyond = ([q, r]: Cell, by: number): Cell => (colour === 1 ? [q, r + by] : [q + by, r]);
  const line = [beyond(first, -0.7), ...way, beyond(last, 0.7)].map(layout.centre);
  return (
    <g class={`side-${colour}`}>
      <path class="way" d={polyline(line)} />
      <Pointer at={layout.centre(next)} patient={!preview && own.length >= FIRST_STONES} />
    </g>
  );
}
