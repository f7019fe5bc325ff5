import type { ComponentChildren } from "preact";
import type { Drawing, Progress } from "../backend/schema";
import type { Cell } from "./cells";
import type { Keys } from "./keys";

/** A move to preview, with its reason. It is previewed again whenever `source` changes. */
export interface Suggestion {
  move: string;
  why: string;
  /** What `why` speaks of. */
  drawing?: Drawing;
  source: unknown;
}

/** The control that a lesson is about, and the cells that the piece is to cover. */
export interface Teaching {
  control: NonNullable<Progress["control"]>;
  outline?: Cell[];
}

/** A board gets a position and what is allowed, and reports moves. */
export interface PlayProps<Board> {
  board: Board;
  /** Changes whenever the turn does. */
  turnId: number;
  myTurn: boolean;
  /** Resolves once the move has been taken or refused. */
  onMove(move: string): Promise<unknown>;
  /** Given while a move can be queued for my next turn. Null withdraws it. */
  onQueue?(move: string | null): Promise<unknown>;
  /** The move that the room holds for my next turn. */
  queued?: string;
  /** The preview that the room holds, and will place if my time runs out. */
  timersPreview?: string;
  /** In the last seconds of my turn: what to say of any other legal preview. */
  hurry?: string;
  /** What to say under the board while there is no preview to explain. */
  status: string;
  /** Why a move's answer is slow, if that is known. */
  awaited?: string | undefined;
  suggestion?: Suggestion;
  /** Called when another cell or piece is chosen. */
  onChoose?(): void;
  /** The moves that led to the board. */
  moves?: readonly string[];
  /** Gets the legal move that is being tried, or null. A move of one cell needs no such help. */
  onPreview?(move: string | null): void;
  isLesson?: boolean;
  teaches?: Teaching;
  /** The cells to keep in view, in place of my area and of the whole board. */
  focus?: Cell[];
  /** On the analysis board the view stays as it is from move to move. */
  isStudy?: boolean;
  /** Whether the board lies as it does in a review. */
  isReview?: boolean;
  /** The keys that work while no piece is in hand. */
  idleKeys?: Keys;
  /** Why the whole board should be seen. Each change zooms out to it. */
  overview?: "ending" | "undo" | false;
  /** The seat whose name tag is chosen. The board shows where it can play. */
  shownSeat?: number;
  /** Whether a hand points out each tap, for a child who cannot read yet. */
  guided?: boolean;
  /** How far the controls are turned, clockwise in degrees, to face whoever moves. */
  facing?: number;
  /** Stands beside the status line. */
  clock?: ComponentChildren;
  /** What awaits an answer. It stands under the board, so that it hides none of it. */
  asks?: ComponentChildren;
  /** Drawn on the board, under the preview and over it. */
  marks?: ComponentChildren;
  topMarks?: ComponentChildren;
  /** Laid over the board, for when no move can be made. */
  notices?: ComponentChildren;
  inPlaceOfControls?: ComponentChildren;
}
