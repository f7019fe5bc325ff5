import type { ComponentChildren } from "preact";
import { type Cell, cellOf, cellsOf, range } from "../board/cells";
import { HexBoard, hexBounds, type Stones } from "../board/hex/HexBoard";
import { FLAT, POINTY } from "../board/layout";
import { Picture } from "../board/Picture";
import { Gem } from "../board/prism/Gem";
import { Preview } from "../board/prism/Preview";
import { Bridge, Sockets, Star } from "../board/prism/PrismBoard";
import type { GameName } from "../text";

const names = (list: string) => list.split(" ").filter(Boolean);

function Hex(props: {
  size: number;
  black?: string;
  white?: string;
  won?: boolean;
  children?: ComponentChildren;
}) {
  const [black, white] = [names(props.black ?? ""), names(props.white ?? "")];
  const stones: Stones = { size: props.size, black, white, chain: props.won ? black : [] };
  return (
    <Picture box={hexBounds(props.size, false)}>
      <HexBoard stones={stones} labelled={false} />
      {props.children}
    </Picture>
  );
}

/** A patch of table, from `a1` on the left to the right of `columns`. */
function patch(columns: number, rows: number): Cell[] {
  const lift = Math.floor(columns / 2);
  return range(columns).flatMap((q) => range(rows).map((r): Cell => [q, r + lift - (q >> 1)]));
}

function Prism(props: { cells?: Cell[]; gems: [number, string][]; children?: ComponentChildren }) {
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

function Span({ from, to, cut }: { from: string; to: string; cut?: boolean }) {
  return <Bridge from={cellOf(from)} to={cellOf(to)} cut={cut} />;
}

export function Cover({ game }: { game: GameName }) {
  if (game === "hex") return <Hex size={5} black="d1 c2 c3 b4 b5" white="b2 d2 b3 c4" won />;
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
    <Prism cells={patch(8, 6)} gems={gems}>
      <Span from="c4" to="d5" />
    </Prism>
  );
}

/** One picture for each rule in `howTo`. */
export function rulePictures(game: GameName) {
  if (game === "hex") {
    return [
      <Hex key="turns" size={4} black="c2" white="b3" />,
      <Hex key="edges" size={4} black="b1 b2" white="d3 c3" />,
      <Hex key="neighbours" size={3} black="b2">
        {names("b1 c1 a2 c2 a3 b3").map((name) => (
          <path key={name} class="cursor" d={POINTY.hexagon(cellOf(name), 0.4)} />
        ))}
      </Hex>,
      <Hex key="chain" size={4} black="c1 b2 b3 a4" white="c2 a3 b4" won />,
    ];
  }
  const touching = { reason: "touches_own" as const, faults: cellsOf("d4"), bridges: [] };
  return [
    <Prism key="start" gems={[[1, "a4,b4,c4,c5"]]}>
      <Star colour={6} at={cellOf("a4")} />
      <Star colour={2} at={cellOf("g1")} />
    </Prism>,
    <Prism
      key="bridge"
      gems={[
        [1, "a5,b4,c3"],
        [1, "d4,e4,f3,f4"],
      ]}
    >
      <Span from="c3" to="d4" />
    </Prism>,
    <Prism
      key="touch"
      gems={[
        [1, "a5,b4,c4"],
        [2, "a6,b5,c5,c6"],
      ]}
    >
      <Preview colour={1} cells={cellsOf("d4,e3,f3")} verdict={touching} placed={[]} />
    </Prism>,
    <Prism
      key="cut"
      gems={[
        [1, "c4,d4,e3"],
        [2, "b4,b5"],
        [3, "f2,g1"],
        [4, "f3,f4"],
      ]}
    >
      <Span from="c4" to="a5" cut />
      <Span from="e3" to="g2" />
    </Prism>,
  ];
}
