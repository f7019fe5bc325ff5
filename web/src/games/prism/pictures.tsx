import type { ComponentChildren } from "preact";
import type { PrismView } from "../../backend/schema";
import { type Cell, cellOf, cellsOf } from "../../board/cells";
import { coordinates, FLAT, square } from "../../board/layout";
import { Picture } from "../../board/Picture";
import { range } from "../../lists";
import { Gem } from "./Gem";
import { Preview } from "./Preview";
import { Bridge, Sockets, Star } from "./PrismBoard";

/** A rectangle of cells. Each pair of columns starts a row earlier, which keeps its top level. */
function patch(columns: number, rows: number): Cell[] {
  const lift = Math.floor(columns / 2);
  return range(columns).flatMap((q) => range(rows).map((r): Cell => [q, r + lift - (q >> 1)]));
}

function Diagram(props: {
  cells?: Cell[];
  gems: [number, string][];
  children?: ComponentChildren;
}) {
  const { cells = patch(7, 4) } = props;
  return (
    <Picture box={FLAT.box(cells, 1.4)}>
      <Sockets cells={cells} />
      {props.gems.map(([colour, move]) => (
        <Gem key={move} colour={colour} cells={cellsOf(move)} />
      ))}
      {props.children}
    </Picture>
  );
}

function NamedBridge({ from, to, cut }: { from: string; to: string; cut?: boolean }) {
  return <Bridge from={cellOf(from)} to={cellOf(to)} cut={cut} />;
}

export function Token({ colour }: { colour: number }) {
  return (
    <Picture box={square(0.96)}>
      <Gem colour={colour} cells={[[0, 0]]} />
    </Picture>
  );
}

/** Each colour's gem at its start, large enough to be seen in a small picture of the board. */
export function Starts({ board }: { board: PrismView }) {
  const scale = board.quick ? 1.5 : 2.6;
  return (
    <g>
      {board.hands.map(({ colour, start }) => (
        <g
          key={colour}
          data-start={start}
          transform={`translate(${coordinates(FLAT.centre(cellOf(start)))}) scale(${scale})`}
        >
          <Gem colour={colour} cells={[[0, 0]]} />
        </g>
      ))}
    </g>
  );
}

export function Cover() {
  const gems: [number, string][] = [
    [1, "a5,a6,b5,c4"],
    [2, "d4,e3,f3,g2,g3"],
    [3, "a8,a9,b7,c7,c8"],
    [1, "d5,e5,e6,f6"],
    [4, "g5,h3,h4,h5"],
    [5, "d8,e7,f7,g6,h6"],
    [6, "b10,c9,d9"],
  ];
  return (
    <Diagram cells={patch(8, 6)} gems={gems}>
      <NamedBridge from="c4" to="d5" />
    </Diagram>
  );
}

export function rulePictures() {
  const touching = { reason: "touches_own" as const, faults: cellsOf("d4"), bridges: [] };
  return [
    <Diagram key="start" gems={[[1, "a4,b4,c4,c5"]]}>
      <Star colour={6} at={cellOf("a4")} />
      <Star colour={2} at={cellOf("g1")} />
    </Diagram>,
    <Diagram
      key="bridge"
      gems={[
        [1, "a5,b4,c3"],
        [1, "d4,e4,f3,f4"],
      ]}
    >
      <NamedBridge from="c3" to="d4" />
    </Diagram>,
    <Diagram
      key="touch"
      gems={[
        [1, "a5,b4,c4"],
        [2, "a6,b5,c5,c6"],
      ]}
    >
      <Preview colour={1} cells={cellsOf("d4,e3,f3")} verdict={touching} placed={[]} />
    </Diagram>,
    <Diagram
      key="cut"
      gems={[
        [1, "c4,d4,e3"],
        [2, "b4,b5"],
        [3, "f2,g1"],
        [4, "f3,f4"],
      ]}
    >
      <NamedBridge from="c4" to="a5" cut />
      <NamedBridge from="e3" to="g2" />
    </Diagram>,
  ];
}
