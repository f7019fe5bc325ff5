import type { ComponentChildren, VNode } from "preact";
import type { RoomView } from "../backend/schema";
import type { PlayProps } from "../board/play";

/** What is counted against a seat when the game has ended. */
export interface Tally {
  total: number;
  /** Puts the total into words, or a smaller number while it is being counted. */
  text(counted: number): string;
  /** What was counted, as small pictures. */
  pictures: VNode[];
}

/** A move of the game so far. */
export interface Played {
  seat: number;
  /** The cells that it still covers, joined by commas. */
  cells: string;
}

export interface SeatNoteProps<B> {
  view: RoomView;
  board: B;
  seat: number;
  onDetails(): void;
}

export interface SeatDetailsProps<B> {
  view: RoomView;
  board: B;
  seats: number[];
  onClose(): void;
}

export interface TableUi<B> {
  /** The board and its controls. It fills the stage and the panel of a table. */
  Play(props: PlayProps<B>): VNode;
  /** What the player to move is to do. */
  prompt(board: B): string;
  /** Tells a screen reader of the move that led to this board. */
  announce(board: B, move: string, nameOf: (seat: number) => string): string;
  /** One for each of the moves that led to this board. */
  played(board: B, moves: readonly string[]): Played[];
  /** Whether a move is put into words for everyone, because the board hardly shows it. */
  needsTelling(move: string): boolean;
  /** The line under a name in its tag. */
  tagLine(board: B, seat: number): ComponentChildren;
  /** Left out for a game that is only won or lost. */
  tally?(board: B, seat: number): Tally;
  /**
   * Given if its controls can turn to face each side of a tablet: the side at which a seat's player
   * would sit, in quarter turns clockwise from the bottom.
   */
  sideOf?(board: B, seat: number): number;
  /** If given, a name tag can be chosen. This stands under the tags, and says what the board shows. */
  SeatNote?(props: SeatNoteProps<B>): VNode;
  /** A dialog on some seats, which the note and the B key open. */
  SeatDetails?(props: SeatDetailsProps<B>): VNode;
}
