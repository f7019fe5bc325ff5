import { expect, test } from "vitest";
import { printedBy } from "../../../testing/python";
import type { HexView } from "../../backend/schema";
import { moveNumbers, movers, rewound } from "./moves";

const GAMES: { name: string; moves: string[]; boards: HexView[] }[] = printedBy("hex_cases.py");

const stonesOf = ({ black, white }: HexView) => [[...black].sort(), [...white].sort()];

test.for(GAMES)("a game with $name is rewound as the rules do", ({ moves, boards }) => {
  const end = boards.at(-1);
  expect(boards.map((_, ply) => stonesOf(rewound(end, moves, ply)))).toEqual(boards.map(stonesOf));
  expect(movers(end, moves)).toEqual(boards.slice(0, -1).map(({ colour }) => colour));
});

test("a swap mirrors the first stone and takes its number, and a pass uses one up", () => {
  const numbers = moveNumbers(["b1", "swap-pieces", "pass", "c3"]);
  expect(Object.fromEntries(numbers)).toEqual({ a2: 2, c3: 4 });
});
