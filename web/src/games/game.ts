import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import type { Board, Format, Occupant, Options } from "../backend";
import type { Candidate, Drawing, EditedPosition, Effect, Goal, Replay } from "../backend/schema";
import type { Cell } from "../board/cells";
import type { Keys } from "../board/keys";
import type { Box, Layout } from "../board/layout";
import type { RatingRules } from "../progress/results";
import type { IconName } from "../ui/Icon";
import type { WayUp } from "../ui/Page";
import type { TableUi } from "./tableUi";

export type GameName = Board["game"];

/**
 * All that the page knows of one game, whose positions are `B`. Capitalised members are
 * components. Seats and colours count from 1.
 */
export interface GameUi<B extends Board = Board> {
  /** As in addresses and messages. */
  name: B["game"];
  words(): GameWords;
  skin: Skin;

  /** A hook: how the board lies on this screen. */
  useLook(board: B, screen: LookScreen): Look;
  /** In its usual layout, if none is given. */
  bounds(board: B, layout?: Layout): Box;
  /** The seat that plays each colour. */
  owners(board: B): number[];
  /** A position, as SVG content within `bounds`. If `numbered`, it may number the moves that led to it. */
  Board(props: { board: B; numbered?: boolean }): VNode;
  /** One stone or piece of a colour, as a picture. */
  Token(props: { colour: number }): VNode;
  /** The picture on the home page. */
  Cover(): VNode;
  /** One picture for each of the words' `rules`. */
  rulePictures(): VNode[];
  /** The game's own keys, for the list in "How to play". */
  keys(): [keys: string, meaning: string][];
  /** What the lab offers to print, beside its own sheets. */
  sheets?(): Sheet[];

  setup: SetupUi<B>;
  table: TableUi<B>;
  review: ReviewUi<B>;
  analysis: AnalysisUi<B>;
  learn: LearnUi<B>;
  rating: RatingRules;

  /** The game's own screens, by the first part of their address. Each loads when it is opened. */
  screens: Record<string, () => Promise<FunctionComponent<OwnScreenProps>>>;
  /** Links to such screens, for the home page. */
  shortcuts(): Shortcut[];
}

/** The classes with which a game dresses the screens' own elements. */
export interface Skin {
  /** Sets the game's tokens, for all that is inside. */
  theme?: string;
  /** Sets `--colour` and `--pale`. */
  colour(colour: number): string | undefined;
  /** Given if people can choose their hues: the properties that paint each colour in its hue. */
  paints?(hueOf: (colour: number) => number): Record<string, string>;
  /** Its card on the home page. */
  card?: string;
  /** What lies behind set-up's picture of the board. */
  backdrop?: string;
  /** A whole screen that holds its board. */
  table?: string;
  /** The row of name tags, each tag, and a tag's count of wins. */
  tags?: string;
  tag?: string;
  wins?: string;
}

export interface OwnScreenProps {
  /** Where the back arrow leads, if not home. */
  up?: WayUp;
  /** What every game offers to print. */
  sheets: Sheet[];
  /** It stands at the screen's foot. */
  children: ComponentChildren;
}

export type LookScreen = "table" | "lesson" | "review";

/** A board's layout, with the buttons and keys that change how it is drawn. */
export interface Look {
  layout: Layout;
  buttons?: VNode;
  keys?: Keys;
}

export interface GameWords {
  name: string;
  /** How many play, and for how long. */
  people: string;
  pitch: string;
  rules: string[];
  /** The paragraph under the rules, by `forInput`. */
  rulesEnd: string[];
  /** Says what a handicap costs whoever carries it, and names one of a given size. */
  headStart: { help: string; amount(size: number): string };
  /** Why a game on a small board is not rated, if there is more to say than that it is small. */
  unratedBoard?: string;
  resignAsk: string;
  /** By hue. */
  colours: string[];
  effects: { [Kind in Effect["kind"]]?: (count: number, whose: string) => string };
  chapters: Record<string, string>;
  puzzles: {
    themes: Record<string, [name: string, help: string]>;
    task(goal: Goal): string;
    /** `reply` is the refutation's first move, and with `isEnd` the board shows its last. */
    failed(goal: Goal, reply: string, isEnd: boolean): string;
  };
  rating: {
    /** Which games count. */
    rule: string;
    board(board: number): string;
  };
  /** Why a record cannot be imported, by the refusal's cause. */
  importFaults: Record<string, string>;
}

/** What to read, what to do, and what is said on success and on failure. */
export type LessonText = [title: string, idea: string, task: string, done: string, failed: string];

export interface Sheet {
  id: string;
  label: string;
  drawing: VNode;
}

export interface Shortcut {
  to: string;
  icon: IconName;
  title: string;
  pitch: string;
}

export interface OptionsProps {
  options: Options;
  disabled?: boolean;
  /** Gets only the options that change. */
  onChange(options: Options): unknown;
}

export interface BoardFieldProps extends OptionsProps {
  forChildren?: boolean;
  /** How long this table's game would take after that change, or "". */
  lengthWith?(change: Options): string;
}

export interface SetupUi<B> {
  /** What set-up shows the first time. */
  defaults: { seats: Occupant[]; options: Options; turn_seconds: number | null };
  /** The values that set-up offers for each of the game's own options. */
  optionValues: Record<string, (number | boolean)[]>;
  /** Whether running out of time loses the game. Otherwise a bot takes the seat. */
  losesOnTime: boolean;
  /** How many can play. Set-up asks only if there is a choice. */
  seatCounts: number[];
  /** The options that give a room that many seats. */
  optionsFor(seats: number): Options;
  /** The colours that a seat will play. */
  coloursOf(seat: number, seats: number, options: Options): number[];
  /** The turn timer that suits these options, if they have one of their own. */
  turnSeconds?(options: Options): number;
  /** What running out of that timer does, if it is not a random move. */
  timerHelp?(options: Options): string | undefined;
  /** Given if set-up says how long a game takes: its mean moves, and the seconds of a brisk one. */
  pace?(options: Options, seats: number): { moves: number; seconds: number };
  /** The handicaps that one can carry, smallest first. */
  handicaps(options: Options): number[];
  /** The field that chooses the board. */
  BoardField(props: BoardFieldProps): VNode;
  /** The options that young children begin with. */
  childrensOptions: Options;
  /** The game's name, with that of any variant that the options choose. */
  title?(options: Options): string;
  /** Drawn over set-up's picture of the board. */
  Starts?(props: { board: B }): VNode;
  /** Names those of the game's own options that are on. */
  summary(options: Options, handicaps: number[]): string[];
  /** The fields for the game's other options. */
  Options?(props: OptionsProps & { handicaps?: number[] }): VNode;
}

export interface ReplayOf<B> extends Omit<Replay, "start" | "end"> {
  start: B;
  end: B;
}

export interface ReviewUi<B> {
  /** Which kind of board this is, in a word or two. */
  describe(board: B): string;
  /** The board after `ply` moves, which are not all. */
  boardAt(replay: ReplayOf<B>, ply: number): B;
  /** A move that was not played, in its player's colour. */
  Ghost(props: { move: string; colour: number }): VNode;
  /** Whether a move covers cells, and so can be outlined on the board. */
  coversCells(move: string): boolean;
  /** A move as running text names it, or "" if only the board shows it. */
  nameOf(move: string): string;
  /** The game's own export formats, the usual one first. One may say what it leaves out. */
  formats: [format: Format, label: string, omits?: () => string][];
  /** Fields for what an imported record may leave unsaid. `onChange` gets all their options. */
  ImportOptions?(props: { onChange(options: Options): void }): VNode;
}

export interface AnalysisUi<B> {
  hasCell(board: B, cell: Cell): boolean;
  /** Tells a screen reader what is on a cell. */
  describeCell(board: B, cell: string): string;
  /** Given if a tap on a cell is a whole move. Otherwise the table's `Play` makes the moves. */
  moveAt?(board: B, cell: string): string | undefined;
  /** Given if positions can be edited, cell by cell. */
  positionOf?(board: B): EditedPosition;
  /** A move, in a few letters. */
  nameOf(move: string): string;
  /** An engine's move of that rank from 0: its name in a list, and its worth. */
  candidateName(move: string, rank: number): string;
  worth(candidate: Candidate, rank: number): string;
  /** Its text on the board. Left out if moves overlap: only the chosen one is then drawn. */
  caption?(candidate: Candidate): string;
  /** Buttons for the moves that no cell stands for. */
  Actions?(props: { board: B; onMove(move: string): unknown }): ComponentChildren;
}

export interface LessonActionsProps<B> {
  lesson: string;
  /** Puts another board and text in place of the result. The text follows the language. */
  onShow(board: B, verdict: () => string): void;
}

export interface LearnUi<B> {
  /** What stands before a puzzle's number in its address. */
  puzzlePath: string;
  /** Whether the engines judge its puzzles, and not the rules alone. */
  puzzlesNeedEngines: boolean;
  /** The status line while nothing is chosen. */
  howToMove(): string;
  /** Draws the parts of a drawing that only this game has. */
  Marks?(props: { drawing: Drawing }): VNode;
  /** The board with only one piece to choose. */
  offering?(board: B, piece: string): B;
  /** By chapter, a screen of the game's own that follows its lessons. */
  readings?(): Record<string, [address: string, title: string]>;
  /** More to do once a lesson is over. */
  LessonActions?(props: LessonActionsProps<B>): ComponentChildren;
}
