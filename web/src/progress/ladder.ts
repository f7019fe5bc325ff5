import { changeProgress, marksUnder } from "../backend/marks";
import type { LadderView, Level, RoomView } from "../backend/schema";
import { words } from "../text";

// The marks are `beat GAME LEVEL`, `fewest GAME PLAYERS CELLS` and `analysed GAME_ID`.

/** How many `analysed` marks are kept, the latest games first. */
const MOST_ANALYSED = 50;

/** Weakest first. */
export const levels = () => Object.keys(words().levels) as Level[];

export function beaten(game: string): Level[] {
  const named = marksUnder(`beat ${game}`).flat();
  return levels().filter((level) => named.includes(level));
}

/** The level above the strongest one beaten. After `master`, the weakest one not yet beaten. */
export function nextOpponent(game: string): Level | undefined {
  const [all, done] = [levels(), beaten(game)];
  const strongest = done.at(-1);
  return all[strongest ? all.indexOf(strongest) + 1 : 0] ?? all.find((one) => !done.includes(one));
}

function cellCounts(game: string, players: number): number[] {
  return marksUnder(`fewest ${game} ${players}`).flat().map(Number).filter(Number.isInteger);
}

export function fewestCells(game: string, players: number): number | undefined {
  const counts = cellCounts(game, players);
  return counts.length ? Math.min(...counts) : undefined;
}

/** Notes that a game in progress was opened on the analysis board, which its room cannot know. */
export function noteAnalysed({ so_far }: RoomView): void {
  if (!so_far) return;
  const others = marksUnder("analysed").filter(([id]) => id !== so_far.game_id);
  const remove = others.slice(0, 1 - MOST_ANALYSED).map(([id]) => `analysed ${id}`);
  changeProgress({ add: [`analysed ${so_far.game_id}`], remove });
}

export type Result = Omit<LadderView, "void"> & { void: LadderView["void"] | "analysis" };

/** The room's verdict on a finished game, with the help that only the page knows of. */
export function judged(result: LadderView, { game_id }: RoomView): Result {
  const isAnalysed = marksUnder("analysed").some(([id]) => id === game_id);
  return { ...result, void: result.void ?? (isAnalysed ? "analysis" : null) };
}

export function noteResult(game: string, players: number, result: Result): void {
  if (result.void) return;
  if (result.won) changeProgress({ add: [`beat ${game} ${result.level}`] });
  const cells = result.cells_left;
  if (cells === null || cells >= (fewestCells(game, players) ?? Infinity)) return;
  const markOf = (count: number) => `fewest ${game} ${players} ${count}`;
  changeProgress({ add: [markOf(cells)], remove: cellCounts(game, players).map(markOf) });
}
