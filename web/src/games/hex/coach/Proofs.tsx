import type { Drawing, LinkMark, StoneMark } from "../../../backend/schema";
import { type Cell, cellOf } from "../../../board/cells";
import { distance, type Point, polyline, shift } from "../../../board/layout";
import { useLayout } from "../../../board/layoutContext";
import { Label, Outlined } from "../../../board/Marks";
import { outline } from "../../../board/outline";
import { classes } from "../../../classes";
import { Stone } from "../HexBoard";
import { skin } from "../skin";
import * as css from "./Proofs.module.css";

/** A line stops this far from its end: at a stone's rim, or short of an edge's letters. */
const SHORT = 0.62;

function shortened(end: Point, next = end): Point {
  return shift(end, shift(next, end, -1), SHORT / (distance(end, next) || 1));
}

export function Link({ link: { colour, line, cells, state = "safe" } }: { link: LinkMark }) {
  const layout = useLayout();
  const points = line.map(([q = 0, r = 0]) => layout.centre([q, r]));
  const last = points.length - 1;
  const path = polyline(
    points.map((point, n) =>
      n === 0 ? shortened(point, points[1]) : n === last ? shortened(point, points[n - 1]) : point,
    ),
  );
  return (
    <g class={classes(skin.colour(colour), css.link)} data-link={state}>
      {state !== "open" && (
        <path class={css.carrier} d={outline(layout, cells.map(cellOf), 0.08)} />
      )}
      {last > 0 && <path class={css.line} d={path} />}
    </g>
  );
}

export function Dead({ at }: { at: Cell }) {
  const layout = useLayout();
  const centre = layout.centre(at);
  const dash = [-0.28, 0.28].map((x) => shift(centre, { x, y: 0 }));
  return (
    <g data-dead>
      <path class={css.dead} d={layout.hexagon(at, 0.94)} />
      <path class={css.dash} d={polyline(dash)} />
    </g>
  );
}

/** A stone that is yet to be played, with its number if it is one of several. */
export function Coming({ stone, number }: { stone: StoneMark; number?: number }) {
  const at = cellOf(stone.cell);
  return (
    <g class={classes(css.coming, skin.colour(stone.colour))} data-coming={stone.cell}>
      <Stone colour={stone.colour} at={at} kind="ghost" />
      {number && <Label at={at} text={String(number)} />}
    </g>
  );
}

/** Links, the cells in which the mover must play, dead cells, and the moves that would follow. */
export function Proofs({ drawing }: { drawing: Drawing }) {
  const { links = [], mustplay = [], dead = [], sequel = [] } = drawing;
  return (
    <g>
      {dead.map((name) => (
        <Dead key={name} at={cellOf(name)} />
      ))}
      {links.map((link, index) => (
        <Link key={index} link={link} />
      ))}
      {mustplay.length > 0 && (
        <g data-mustplay>
          <Outlined move={String(mustplay)} kind="area" />
        </g>
      )}
      {drawing.areas?.map((cells) => (
        <Outlined key={String(cells)} move={String(cells)} kind="area" />
      ))}
      {sequel.map((stone, index) => (
        <Coming key={stone.cell} stone={stone} number={sequel[1] && index + 1} />
      ))}
    </g>
  );
}
