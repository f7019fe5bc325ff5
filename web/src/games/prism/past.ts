import type { PlacedView, PrismView } from "../../backend/schema";

/** The pieces that the last `count` moves placed. Those of a set-up come before them. */
export function lastPlaced({ placed }: PrismView, count: number): PlacedView[] {
  return placed.slice(Math.max(0, placed.length - count));
}

/** The board as it looked `count` moves ago. Its hands are still those of now. */
export function rewound(board: PrismView, count: number): PrismView {
  return { ...board, placed: board.placed.slice(0, board.placed.length - count) };
}
