import type { HexView } from "../../backend/schema";
import { cellOf, nameOf } from "../../board/cells";

export const SWAP = "swap-pieces";

/** True for both kinds of swap: of pieces, and of sides, which an imported record may hold. */
export function isSwap(move: string): boolean {
  return move.startsWith("swap");
}

export function isCell(move: string): boolean {
  return /\d$/.test(move);
}

/** By cell, the number of the move that put its stone there. A swap mirrors the first stone. */
export function moveNumbers(moves: readonly string[]): Map<string, number> {
  const numbers = new Map<string, number>();
  moves.forEach((move, index) => {
    if (isCell(move)) numbers.set(move, index + 1);
    if (move !== SWAP) return;
    const [q, r] = cellOf([...numbers.keys()][0] ?? "");
    numbers.clear();
    numbers.set(nameOf([r, q]), index + 1);
  });
  return numbers;
}

/** The colour that made each of the moves that led to this board. */
export function movers({ white }: HexView, moves: readonly string[]): number[] {
  const [[cell, number] = ["", 1]] = moveNumbers(moves);
  // Colours alternate, except that trading sides leaves the same colour to move.
  const turns = (ply: number) => moves.slice(0, ply).filter((move) => move !== "swap-sides").length;
  const first = Number(white.includes(cell)) + turns(number - 1);
  return moves.map((_, ply) => 1 + ((first + turns(ply)) % 2));
}

/** The board as it stood after the first `ply` of the moves that led to it. */
export function rewound(board: HexView, moves: readonly string[], ply: number): HexView {
  const [played, colours] = [moveNumbers(moves), movers(board, moves)];
  const then = [...moveNumbers(moves.slice(0, ply))];
  const stones = (now: string[], colour: number) => [
    ...now.filter((cell) => !played.has(cell)),
    ...then.flatMap(([cell, number]) => (colours[number - 1] === colour ? cell : [])),
  ];
  const [black, white] = [stones(board.black, 1), stones(board.white, 2)];
  return { ...board, black, white, last: then.at(-1)?.[0] ?? null, chain: [] };
}
