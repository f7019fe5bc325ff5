import { type Cell, hasCell, minus, neighbour, SIDES } from "../../board/cells";
import { coordinates, FLAT, polygon, polyline } from "../../board/layout";
import { outline, rimCorner, rims } from "../../board/outline";
import { classes } from "../../classes";
import { hueOf, useHues } from "../Hues";
import * as css from "./Gem.module.css";
import { pivotOf } from "./pieces";
import { skin } from "./skin";

const RIM = 0.07;
const TABLE = 0.36;

/** An engraved mark for each hue, so that colours can be told apart by shape. */
export const MARKS = [
  "M.3 0A.3 .3 0 1 1-.3 0A.3 .3 0 1 1 .3 0Z",
  "M-.26-.26H.26V.26H-.26Z",
  "M0-.36 .35 .25H-.35Z",
  "M-.1-.33H.1V-.1H.33V.1H.1V.33H-.1V.1H-.33V-.1H-.1Z",
  "M.34 0A.34 .34 0 1 1-.34 0A.34 .34 0 1 1 .34 0ZM.18 0A.18 .18 0 1 0-.18 0A.18 .18 0 1 0 .18 0Z",
  "M0-.4 .28 0 0 .4-.28 0Z",
];

/** Gives each colour's mark, as a path. */
export function useMarks(): (colour: number) => string | undefined {
  const hues = useHues();
  return (colour) => MARKS[hueOf(hues, colour) - 1];
}

const FACETS = [css.facet0, css.facet1, css.facet2, css.facet3, css.facet4, css.facet5];

const cuts = new Map<string, ReturnType<typeof cut>>();

/** The paths of one faceted body. Its bevel runs round the whole piece, not round each cell. */
function cut(cells: readonly Cell[]) {
  const facets = SIDES.map(() => "");
  for (const loop of rims(cells)) {
    loop.forEach((rim, index) => {
      const next = loop[(index + 1) % loop.length] ?? rim;
      const outer = [rim, next].map((end) => rimCorner(FLAT, end, RIM));
      const inner = [next, rim].map((end) => rimCorner(FLAT, end, TABLE));
      facets[rim.side] += polygon([...outer, ...inner]);
    });
  }
  const seams = cells.flatMap((cell) =>
    [0, 1, 2]
      .filter((side) => hasCell(cells, neighbour(cell, side)))
      .map((side) => polyline([FLAT.corner(cell, side), FLAT.corner(cell, side + 1)])),
  );
  const [body, table] = [outline(FLAT, cells, RIM), outline(FLAT, cells, TABLE)];
  return { body, table, facets, seams: seams.join("") };
}

interface Props {
  colour: number;
  cells: readonly Cell[];
  class?: string;
}

export function Gem({ colour, cells, class: kind }: Props) {
  const markOf = useMarks();
  const pivot = pivotOf(cells);
  const form = cells.map((cell) => minus(cell, pivot));
  const paths = cuts.get(String(form)) ?? cut(form);
  cuts.set(String(form), paths);
  return (
    <g transform={`translate(${coordinates(FLAT.centre(pivot))})`}>
      <g class={classes(css.gem, skin.colour(colour), kind)}>
        <path class={css.body} d={paths.body} />
        {paths.facets.map((facet, side) => (
          <path key={side} class={FACETS[side]} d={facet} />
        ))}
        <path class={css.seam} d={paths.seams} />
        <path class={css.face} d={paths.table} />
        <path class={css.mark} d={markOf(colour)} />
      </g>
    </g>
  );
}
