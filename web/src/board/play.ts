import type { ComponentChildren } from "preact";

/** A move to preview, with its reason. It is previewed again whenever `source` changes. */
export interface Suggestion {
  move: string;
  why: string;
  source: unknown;
}

/** A board gets a position and what is allowed, and reports moves. */
export interface PlayProps<Board> {
  board: Board;
  /** Changes whenever the turn does. */
  turnId: number;
  myTurn: boolean;
  /** Resolves once the move has been taken or refused. */
  onMove(move: string): Promise<unknown>;
  /** What to say under the board while there is no preview to explain. */
  status: string;
  suggestion?: Suggestion;
  /** Zooms in on my area even on a large screen, as lessons do. */
  closeUp?: boolean;
  /** Drawn on the board. */
  marks?: ComponentChildren;
  /** Laid over the board's frame. */
  notices?: ComponentChildren;
  inPlaceOfControls?: ComponentChildren;
}
