import type { HexView } from "../../backend/schema";
import { type Cell, cellOf } from "../../board/cells";
import { polyline } from "../../board/layout";
import { useLayout } from "../../board/layoutContext";
import { Pointer } from "../../board/Pointer";
import * as css from "./Guide.module.css";
import { skin } from "./skin";

/** The pointer comes at once until a colour has this many stones. */
const FIRST_STONES = 3;

/** Shows a child the way from edge to edge, and where to tap. */
export function Guide({ board, preview }: { board: HexView; preview: Cell | null }) {
  const layout = useLayout();
  const { colour, black, white, advice } = board;
  const own = colour === 1 ? black : white;
  const way = advice?.route.map(cellOf) ?? [];
  const next = preview ?? (advice && cellOf(advice.cell));
  const [first, last] = [way[0], way.at(-1)];
  if (!next || !first || !last) return null;
  const beyond = ([q, r]: Cell, by: number): Cell => (colour === 1 ? [q, r + by] : [q + by, r]);
  const line = [beyond(first, -0.7), ...way, beyond(last, 0.7)].map(layout.centre);
  return (
    <g class={skin.colour(colour ?? 1)}>
      <path class={css.way} d={polyline(line)} />
      <Pointer at={layout.centre(next)} patient={!preview && own.length >= FIRST_STONES} />
    </g>
  );
}
