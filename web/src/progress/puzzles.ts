import { changeProgress, ownMarks } from "../backend/marks";
import type { Course } from "../backend/schema";
import { minBy } from "../lists";

/** The part of a `GameUi` that says where its puzzles are. */
interface Game {
  learn: { puzzlePath: string };
}

// A puzzle's address marks it solved, and `missed ADDRESS` a wrong move before that.

export const HARDEST = 8;
const FIRST_LEVEL = 1.4;
/** The log of the odds of solving a puzzle of my own level at the first try: two to one. */
const EASE = Math.log(2);
/** A puzzle with the last one's theme counts as this much further from my level. */
const SAME_THEME = 0.3;

export const puzzleAddress = (game: Game, number: number) => `${game.learn.puzzlePath}/${number}`;

export function noteOutcome(address: string, isSolved: boolean): void {
  if (!ownMarks().includes(address))
    changeProgress({ add: [isSolved ? address : `missed ${address}`] });
}

/** By number and in the order in which I met them, whether each was solved at the first try. */
function firstTries(game: Game): Map<number, boolean> {
  const tries = new Map<number, boolean>();
  const pattern = new RegExp(`^(missed )?${game.learn.puzzlePath}/(\\d+)$`);
  for (const mark of ownMarks()) {
    const [, missed, number] = pattern.exec(mark) ?? [];
    if (number) tries.set(+number, !missed && tries.get(+number) !== false);
  }
  return tries;
}

/** The player's level, in puzzle difficulties. Each first try moves it as a game moves an Elo rating. */
export function puzzleLevel(game: Game, { difficulties }: Course): number {
  let level = FIRST_LEVEL;
  for (const [number, isSolved] of firstTries(game)) {
    const chance = 1 / (1 + Math.exp((difficulties[number - 1] ?? level) - level - EASE));
    level = Math.min(Math.max(level + Number(isSolved) - chance, 1), HARDEST);
  }
  return level;
}

/** A theme, a size of board, or "" for every puzzle. */
export type PuzzleKind = string | number;

/** The numbers of the puzzles of a kind, and those of them that I have not solved. */
export function puzzlesOf(game: Game, course: Course, kind: PuzzleKind = "") {
  const done = new Set(ownMarks());
  const all = course.themes.flatMap((theme, index) =>
    ["", theme, course.sizes[index]].includes(kind) ? index + 1 : [],
  );
  return { all, open: all.filter((number) => !done.has(puzzleAddress(game, number))) };
}

/** The unsolved puzzle nearest the player's level. Missed ones return once no new one is near. */
export function nextPuzzle(
  game: Game,
  course: Course,
  kind: PuzzleKind = "",
  after = 0,
): string | undefined {
  const [level, tries] = [puzzleLevel(game, course), firstTries(game)];
  const open = puzzlesOf(game, course, kind).open.filter((number) => number !== after);
  const next = minBy(open, (number) => {
    const gap = Math.abs((course.difficulties[number - 1] ?? 0) - level);
    const isAlike = course.themes[number - 1] === course.themes[after - 1];
    return gap + Number(tries.has(number)) + SAME_THEME * Number(isAlike);
  });
  const query = kind && `?${typeof kind === "number" ? "size" : "theme"}=${kind}`;
  return next ? puzzleAddress(game, next) + query : undefined;
}
