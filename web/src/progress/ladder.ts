import type { LadderView, Level } from "../backend/schema";
import { words } from "../text";
import { changeProgress, marksUnder } from ".";

// The marks are `beat GAME LEVEL` and `fewest GAME PLAYERS CELLS`.

/** Weakest first. */
export const levels = () => Object.keys(words().levels) as Level[];

export function beaten(game: string): Level[] {
  const named = marksUnder(`beat ${game}`).flat();
  return levels().filter((level) => named.includes(level));
}

/** The one above the strongest that I have beaten, or at the top one that I have passed over. */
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

export function noteResult(game: string, players: number, result: LadderView): void {
  if (result.void) return;
  if (result.won) changeProgress({ add: [`beat ${game} ${result.level}`] });
  const cells = result.cells_left;
  if (cells === null || cells >= (fewestCells(game, players) ?? Infinity)) return;
  const markOf = (count: number) => `fewest ${game} ${players} ${count}`;
  changeProgress({ add: [markOf(cells)], remove: cellCounts(game, players).map(markOf) });
}
