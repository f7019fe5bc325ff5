import { type Cell, columnName, nameOf } from "../../board/cells";
import {
  type Box,
  coordinates,
  distance,
  type Layout,
  POINTY,
  type Point,
  rotate,
  shift,
} from "../../board/layout";
import { useLayout } from "../../board/layoutContext";
import { Label } from "../../board/Marks";
import { outline } from "../../board/outline";
import { classes } from "../../classes";
import { range } from "../../lists";
import * as css from "./Grid.module.css";
import { skin } from "./skin";

/** How far the board reaches beyond the centres of its outer cells. */
const RIM = 1.72;
const THICKNESS = 0.34;

/** The corner cells, clockwise from a1. */
function corners(size: number): Cell[] {
  const last = size - 1;
  return [
    [0, 0],
    [last, 0],
    [last, last],
    [0, last],
  ];
}

export function hexBounds(size: number, layout = POINTY): Box {
  const box = layout.box(corners(size), RIM + 0.22);
  return { ...box, height: box.height + THICKNESS };
}

function towards(from: Point, to: Point): Point {
  return shift({ x: 0, y: 0 }, shift(to, from, -1), 1 / distance(from, to));
}

/** The four edges, clockwise from the top. Each is a wedge from the centre to the board's rim. */
function wedges(size: number, layout: Layout): { outer: string; whole: string }[] {
  const points = corners(size).map(layout.centre);
  const centre = layout.centre([(size - 1) / 2, (size - 1) / 2]);
  return points.map((from, index) => {
    const to = points[(index + 1) % 4] ?? from;
    const outward = rotate(towards(from, to), -90);
    const rim = (point: Point, way: Point) => coordinates(shift(point, way, RIM));
    const arc = `A${RIM} ${RIM} 0 0 1 `;
    const outer =
      `${rim(from, towards(centre, from))}${arc}${rim(from, outward)}` +
      `L${rim(to, outward)}${arc}${rim(to, towards(centre, to))}`;
    return { outer, whole: `M${coordinates(centre)}L${outer}Z` };
  });
}

/** The empty board: a slab whose edges have their owners' colours, with the cells set into it. */
export function Grid({ size, labelled }: { size: number; labelled: boolean }) {
  const layout = useLayout();
  const cells = range(size).flatMap((r) => range(size).map((q): Cell => [q, r]));
  const hexagons = (radius: number) => cells.map((cell) => layout.hexagon(cell, radius)).join("");
  const parts = wedges(size, layout);
  const slab = `M${parts.map(({ outer }) => outer).join("L")}Z`;
  const edges = parts.map(({ whole }, index) => (
    <path key={whole} class={classes(css.edge, skin.colour(1 + (index % 2)))} d={whole} />
  ));
  return (
    <g>
      <g transform={`translate(0 ${THICKNESS})`}>
        <path class={css.slabShadow} d={slab} />
        {edges}
        <path class={css.slabSide} d={slab} />
      </g>
      {edges}
      <path class={css.slabTop} d={slab} fill="url(#sheen)" />
      <path class={css.recess} d={outline(layout, cells, -0.07)} />
      {cells.map((cell) => (
        <path
          key={nameOf(cell)}
          class={css.cell}
          data-cell={nameOf(cell)}
          d={layout.hexagon(cell)}
        />
      ))}
      <path class={css.dimple} d={hexagons(0.74)} />
      {range(labelled ? size : 0).map((line) => (
        <g key={line} class={css.coordinate}>
          <g class={skin.colour(1)}>
            <Label at={[line, -0.83]} text={columnName(line)} />
          </g>
          <g class={skin.colour(2)}>
            <Label at={[-0.83, line]} text={String(line + 1)} />
          </g>
        </g>
      ))}
    </g>
  );
}
