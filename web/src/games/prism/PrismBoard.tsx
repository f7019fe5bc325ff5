import { useMemo } from "preact/hooks";
import type { PlacedView, PrismView } from "../../backend/schema";
import { type Cell, cellOf, cellsOf, nameOf } from "../../board/cells";
import {
  type Box,
  centroid,
  coordinates,
  FLAT,
  type Point,
  polygon,
  polyline,
  rotate,
  shift,
} from "../../board/layout";
import { outline } from "../../board/outline";
import { classes } from "../../classes";
import { range } from "../../lists";
import { Gem } from "./Gem";
import { boardCells } from "./judge";
import * as css from "./PrismBoard.module.css";
import { skin } from "./skin";

export const CENTRE_CELL = "o15";
export const CENTRE = FLAT.centre(cellOf(CENTRE_CELL));

const STAR = polygon(range(10).map((n) => rotate({ x: 0, y: n % 2 ? -0.27 : -0.62 }, 36 * n)));

export function prismBounds({ columns }: PrismView): Box {
  return FLAT.box(boardCells(columns), 1.6);
}

export function Sockets({ cells }: { cells: readonly Cell[] }) {
  return (
    <g>
      <path class={css.tray} d={outline(FLAT, cells, -0.3)} />
      {cells.map((cell) => (
        <path
          key={String(cell)}
          class={css.socket}
          data-cell={nameOf(cell)}
          d={FLAT.hexagon(cell, 0.92)}
        />
      ))}
    </g>
  );
}

export function Star({ colour, at }: { colour: number; at: Cell }) {
  const place = `translate(${coordinates(FLAT.centre(at))})`;
  return <path class={classes(css.star, skin.colour(colour))} d={STAR} transform={place} />;
}

export function Anchors({ colour, cells }: { colour: number; cells: readonly Cell[] }) {
  const path = (radius: number) => cells.map((cell) => FLAT.hexagon(cell, radius)).join("");
  return (
    <g class={classes(css.anchors, skin.colour(colour))}>
      <path class={css.halo} d={path(0.82)} />
      <path class={css.ring} d={path(0.72)} />
    </g>
  );
}

/** A bridge's line, which joins two cells' corners and reaches a little way into each. */
export function Bridge({ from, to, cut = false }: { from: Cell; to: Cell; cut?: boolean }) {
  const [a, b] = [FLAT.centre(from), FLAT.centre(to)];
  const [centre, along] = [centroid([a, b]), shift(b, a, -1)];
  const ends = [-0.25, 0.25].map((part) => shift(centre, along, part));
  return (
    <g class={classes(css.bridge, cut && css.cut)}>
      <path class={css.casing} d={polyline(ends)} />
      <path d={polyline(ends)} />
      {ends.map(({ x, y }, end) => (
        <circle key={end} cx={x} cy={y} r="0.2" />
      ))}
      {cut && <Cross at={centre} />}
    </g>
  );
}

export function Cross({ at }: { at: Point }) {
  return (
    <g class={css.fault} transform={`translate(${coordinates(at)})`}>
      <circle r="0.44" />
      <path d="M-.18-.18 .18 .18M.18-.18-.18 .18" />
    </g>
  );
}

function Placed({ colour, move }: PlacedView) {
  return useMemo(
    () => (
      <g class={css.placed} data-piece={move}>
        <Gem colour={colour} cells={cellsOf(move)} />
      </g>
    ),
    [colour, move],
  );
}

export function PrismBoard({ board }: { board: PrismView }) {
  const { columns, hands, placed } = board;
  const sockets = useMemo(() => <Sockets cells={boardCells(columns)} />, [columns.join()]);
  const last = placed.at(-1);
  return (
    <g>
      {sockets}
      {hands.map(({ colour, start }) => (
        <Star key={colour} colour={colour} at={cellOf(start)} />
      ))}
      {placed.map((piece) => (
        <Placed key={piece.move} {...piece} />
      ))}
      {last && board.colour !== null && (
        <path key={last.move} class={css.latest} d={outline(FLAT, cellsOf(last.move), 0.02)} />
      )}
    </g>
  );
}
