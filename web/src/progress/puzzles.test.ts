import fc from "fast-check";
import { expect, test } from "vitest";
import { Browser } from "../../testing/browser";

const GAME = { learn: { puzzlePath: "/puzzle" } };
const COURSE = {
  difficulties: [1, 1, 1, 2, 2, 4, 8],
  themes: ["fork", "fork", "block", "fork", "block", "fork", "block"],
  sizes: [5, 5, 7, 7, 5, 9, 9],
};

async function opened() {
  new Browser().newTab();
  const [puzzles, { marks, changeProgress }] = [
    await import("./puzzles"),
    await import("../backend/marks"),
  ];
  return {
    ...puzzles,
    level: () => puzzles.puzzleLevel(GAME, COURSE),
    next: (kind?: string | number, after?: number) => puzzles.nextPuzzle(GAME, COURSE, kind, after),
    solve: (number: number) => puzzles.noteOutcome(`/puzzle/${number}`, true),
    miss: (number: number) => puzzles.noteOutcome(`/puzzle/${number}`, false),
    forget: () => changeProgress({ remove: marks.value }),
  };
}

test("only the first try at a puzzle moves the level", async () => {
  const { level, solve, miss } = await opened();
  solve(4);
  const raised = level();
  expect(raised).toBeCloseTo(1.4 + 1 / (1 + 2 * Math.exp(-0.6)));
  miss(4);
  expect(level()).toBe(raised);
  miss(5);
  const lowered = level();
  expect(lowered).toBeLessThan(raised);
  solve(5);
  expect(level()).toBe(lowered);
});

test("a size of board leads through its own puzzles", async () => {
  const { next, solve } = await opened();
  expect(next(9)).toBe("/puzzle/6?size=9");
  solve(6);
  expect(next(9)).toBe("/puzzle/7?size=9");
  expect(next(9, 7)).toBeUndefined();
});

test("another game's puzzles do not count, though their addresses begin alike", async () => {
  const { level, noteOutcome, puzzlesOf } = await opened();
  noteOutcome("/puzzle/other/4", true);
  expect([level(), puzzlesOf(GAME, COURSE).open.length]).toEqual([1.4, 7]);
});

test("the level stays on the scale, and never moves against an outcome", async () => {
  const { puzzleLevel, noteOutcome, forget } = await opened();
  const tries = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.boolean());
  const hardStart = fc.constantFrom([], Array(15).fill([8, true]));
  fc.assert(
    fc.property(hardStart, fc.array(tries), (first, later) => {
      forget();
      const course = { difficulties: [...first, ...later].map(([difficulty]) => difficulty) };
      for (const [index, [, isSolved]] of [...first, ...later].entries()) {
        const before = puzzleLevel(GAME, course);
        noteOutcome(`/puzzle/${index + 1}`, isSolved);
        const [least, most] = isSolved ? [before, 8] : [1, before];
        expect(puzzleLevel(GAME, course)).toSatisfy((level) => least <= level && level <= most);
      }
    }),
    { numRuns: 50 },
  );
});

test("the next puzzle is the nearest my level, and of another theme if one is as near", async () => {
  const { next, solve } = await opened();
  expect([next(), next("", 1)]).toEqual(["/puzzle/1", "/puzzle/3"]);
  solve(7);
  expect(next()).toBe("/puzzle/4");
});

test("a missed puzzle comes back once no new one is near", async () => {
  const { next, miss } = await opened();
  miss(1);
  expect(next("fork")).toBe("/puzzle/2?theme=fork");
  for (const number of [2, 4]) miss(number);
  expect(next("fork")).toBe("/puzzle/1?theme=fork");
});

test("following it meets each puzzle of a theme once, and then ends", async () => {
  const { next, solve, puzzlesOf } = await opened();
  const met = [];
  for (let address = next("block"); address && met.length < 9; address = next("block")) {
    met.push(Number(/\d+/.exec(address)));
    solve(met.at(-1));
  }
  expect(met).toEqual([3, 5, 7]);
  expect(puzzlesOf(GAME, COURSE, "block")).toEqual({ all: met, open: [] });
});
