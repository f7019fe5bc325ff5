import type { HexView } from "../../backend/schema";
import { hexWords } from "./text";

export const SWAP = "swap-pieces";

/** True for both kinds of swap: of pieces, and of sides, which an imported record may hold. */
export function isSwap(move: string): boolean {
  return move.startsWith("swap");
}

/** A move, in a few letters. */
export function shortName(move: string): string {
  return /\d$/.test(move) ? move : isSwap(move) ? hexWords().swapShort : "–";
}

/** By cell, the number of the move that put its stone there. */
export function moveNumbers({ placed, cleared }: HexView): Map<string, number> {
  return new Map(placed.flatMap((cell, ply) => (cell && ply >= cleared ? [[cell, ply + 1]] : [])));
}

/** The board as it stood after `ply` moves, from the view's own account of what each one did. */
export function rewound(board: HexView, ply: number): HexView {
  const [movers, placed] = [board.movers.slice(0, ply), board.placed.slice(0, ply)];
  const then = { ...board, movers, placed, cleared: ply > board.cleared ? board.cleared : 0 };
  const played = [...moveNumbers(then)];
  const stones = (now: string[], colour: number) => [
    ...now.filter((cell) => !board.placed.includes(cell)),
    ...played.flatMap(([cell, number]) => (movers[number - 1] === colour ? cell : [])),
  ];
  const [black, white] = [stones(board.black, 1), stones(board.white, 2)];
  const [colour, last] = [board.movers[ply] ?? board.colour, played.at(-1)?.[0] ?? null];
  return { ...then, colour, black, white, last, chain: [] };
}

/** A chance as a whole percentage. Only a proof gives 0 or 100. */
export const percent = (chance: number) =>
  chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance;
