import type { ComponentChildren } from "preact";
import { cellOf } from "../../board/cells";
import { square } from "../../board/layout";
import { Cursor } from "../../board/Marks";
import { Figure, Picture } from "../../board/Picture";
import type { Sheet } from "../game";
import { hexBounds } from "./Grid";
import { HexBoard, Stone, type Stones } from "./HexBoard";
import { hexWords } from "./text";

/** A printed board fits across A4 and Letter. */
const SHEET_WIDTH_MM = 180;

const names = (list: string) => list.split(" ").filter(Boolean);

function Diagram(props: {
  size: number;
  black?: string;
  white?: string;
  won?: boolean;
  children?: ComponentChildren;
}) {
  const [black, white] = [names(props.black ?? ""), names(props.white ?? "")];
  const stones: Stones = { size: props.size, black, white, chain: props.won ? black : [] };
  return (
    <Picture box={hexBounds(props.size)}>
      <HexBoard stones={stones} labelled={false} />
      {props.children}
    </Picture>
  );
}

export function Token({ colour }: { colour: number }) {
  return (
    <Picture box={square(0.74)}>
      <Stone colour={colour} at={[0, 0]} kind="token" />
    </Picture>
  );
}

export function Cover() {
  return <Diagram size={5} black="d1 c2 c3 b4 b5" white="b2 d2 b3 c4" won />;
}

export function rulePictures() {
  return [
    <Diagram key="turns" size={4} black="c2" white="b3" />,
    <Diagram key="edges" size={4} black="b1 b2" white="d3 c3" />,
    <Diagram key="neighbours" size={3} black="b2">
      {names("b1 c1 a2 c2 a3 b3").map((name) => (
        <Cursor key={name} at={cellOf(name)} radius={0.4} />
      ))}
    </Diagram>,
    <Diagram key="chain" size={4} black="c1 b2 b3 a4" white="c2 a3 b4" won />,
  ];
}

export function sheets(): Sheet[] {
  return [7, 9, 11].map((size) => ({
    id: `hex ${size}`,
    label: `${hexWords().name} ${size} × ${size}`,
    drawing: (
      <Figure box={hexBounds(size)} mm={SHEET_WIDTH_MM / hexBounds(size).width}>
        <HexBoard stones={{ size, black: [], white: [] }} />
      </Figure>
    ),
  }));
}
