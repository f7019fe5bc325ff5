import { expect, test } from "vitest";
import { printedBy } from "../../../testing/python";
import type { HexView } from "../../backend/schema";
import { moveNumbers, rewound } from "./moves";

const GAMES: { name: string; boards: HexView[] }[] = printedBy("hex_cases.py");

function shown(board: HexView) {
  const { black, white, colour, last } = board;
  return [black.toSorted(), white.toSorted(), colour, last, moveNumbers(board)];
}

test.for(GAMES)("a game with $name is rewound as the rules do", ({ boards }) => {
  expect(boards.map((_, ply) => shown(rewound(boards.at(-1), ply)))).toEqual(boards.map(shown));
});

test("a swap mirrors the first stone and takes its number, and a pass uses one up", () => {
  // After b1, swap-pieces, pass and c3.
  expect(Object.fromEntries(moveNumbers(GAMES[0].boards[4]))).toEqual({ a2: 2, c3: 4 });
});
