import { useMemo } from "preact/hooks";
import { type Cell, cellOf, columnName, nameOf } from "../../board/cells";
import {
  type Box,
  centroid,
  coordinates,
  POINTY,
  type Point,
  polyline,
  shift,
} from "../../board/layout";
import { range } from "../../lists";

export const SWAP = "swap-pieces";

/** True for both kinds of swap: of pieces, and of sides, which an imported record may hold. */
export function isSwap(move: string): boolean {
  return move.startsWith("swap");
}

export interface Stones {
  size: number;
  black: readonly string[];
  white: readonly string[];
  last?: string | null;
  chain?: readonly string[];
}

function hexCells(size: number): Cell[] {
  return range(size).flatMap((r) => range(size).map((q): Cell => [q, r]));
}

export function hexBounds(size: number, labelled = true): Box {
  const box = POINTY.box(hexCells(size), 1.6);
  const [left, top] = labelled ? [1.1, 0.7] : [0, 0];
  return {
    left: box.left - left,
    top: box.top - top,
    width: box.width + left,
    height: box.height + top,
  };
}

/** The top and right edges. The other two are these, turned by 180° about the centre. */
function edges(size: number): [Point[], Point[]] {
  const last = size - 1;
  const corners = (cell: Cell, ...which: number[]) => which.map((n) => POINTY.corner(cell, n));
  const meeting = centroid(corners([last, 0], 5, 0));
  return [
    [...range(size).flatMap((q) => corners([q, 0], 4, 5)), meeting],
    [meeting, ...range(size).flatMap((r) => corners([last, r], 0, 1))],
  ];
}

/** Set large and scaled down, because browsers round the metrics of very small type. */
export function Label({ at, text }: { at: Cell; text: string }) {
  return (
    <text class="label" transform={`translate(${coordinates(POINTY.centre(at))}) scale(.04)`}>
      {text}
    </text>
  );
}

function Grid({ size, labelled }: { size: number; labelled: boolean }) {
  const far = POINTY.centre([size - 1, size - 1]);
  const opposite = (edge: Point[]) => edge.map((point) => shift(far, point, -1));
  return (
    <g>
      {edges(size).map((edge, index) => (
        <path
          key={index}
          class={`edge side-${index + 1}`}
          d={polyline(edge) + polyline(opposite(edge))}
        />
      ))}
      {hexCells(size).map((cell) => (
        <path
          key={nameOf(cell)}
          class="hex-cell"
          data-cell={nameOf(cell)}
          d={POINTY.hexagon(cell)}
        />
      ))}
      {range(labelled ? size : 0).map((line) => (
        <g key={line} class="coordinate">
          <Label at={[line + 0.25, -1.3]} text={columnName(line)} />
          <Label at={[-1.25, line + 0.1]} text={String(line + 1)} />
        </g>
      ))}
    </g>
  );
}

/** The second colour has a ring, so the two differ in more than colour. */
export function Stone({
  colour,
  at,
  class: kind = "",
}: {
  colour: number;
  at: Cell;
  class?: string;
}) {
  return (
    <g
      transform={`translate(${coordinates(POINTY.centre(at))})`}
      data-stone={kind ? undefined : nameOf(at)}
    >
      <g class={`stone side-${colour} ${kind}`}>
        <circle r="0.68" />
        {colour === 2 && <circle class="ring" r="0.4" />}
      </g>
    </g>
  );
}

export function HexBoard({ stones, labelled = true }: { stones: Stones; labelled?: boolean }) {
  const { size, black, white, last, chain = [] } = stones;
  const grid = useMemo(() => <Grid size={size} labelled={labelled} />, [size, labelled]);
  const centre = (name: string) => POINTY.centre(cellOf(name));
  return (
    <g>
      {grid}
      {last && <path class="last-cell" d={POINTY.hexagon(cellOf(last), 0.93)} />}
      {[black, white].map((names, index) =>
        names.map((name) => <Stone key={name} colour={index + 1} at={cellOf(name)} />),
      )}
      {last && (
        <circle class="last-dot" r="0.17" transform={`translate(${coordinates(centre(last))})`} />
      )}
      {chain[0] && (
        <g class={black.includes(chain[0]) ? "side-1" : "side-2"}>
          <path class="chain casing" pathLength={1} d={polyline(chain.map(centre))} />
          <path class="chain" pathLength={1} d={polyline(chain.map(centre))} />
        </g>
      )}
    </g>
  );
}
