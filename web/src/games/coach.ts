import type { VNode } from "preact";
import type { Board } from "../backend";
import type { Drawing, Goal, Judgement, Mistake, Outlook, Step } from "../backend/schema";
import type { ReplayOf } from "./game";

export interface PlotProps<B> {
  replay: ReplayOf<B>;
  /** One for each position. */
  outlooks: (Outlook | undefined)[];
  ply: number;
  width: number;
  height: number;
  /** Where a ply lies, from 0 to `width`. */
  x(ply: number): number;
}

/** How review, puzzles and the analysis board put a game's findings. It is loaded only with those. */
export interface CoachUi<B = Board> {
  /** Says how far ahead the leader is, given the highest standing. */
  outlook(leader: string, standing: number, proved: boolean): string;
  NextMove(props: { player: string; move: string }): VNode;
  /** Who was ahead, as SVG content that is stretched to fill the graph. */
  Plot(props: PlotProps<B>): VNode;
  /** Laid over the graph, and not stretched. */
  PlotOverlay?(props: PlotProps<B>): VNode;
  /** What a puzzle turns on that its board does not show. */
  Standing?(props: { board: B; goal: Goal; isOver: boolean }): VNode;
  /** Whether the board is so large that review zooms to the focus of a mistake's drawing. */
  zoomsIn?(board: B): boolean;
  /** What a mistake cost its player, and what was better. */
  cost(player: string, move: string, judgement: Judgement, mistake: Mistake): string;
  /** Said of a lost game if even its costliest moment was slight. */
  ifSlight?(costliest: number): string;
  /** What a newcomer needs to know beside that. `start` is the outlook after the game's first move. */
  note?(mistake: Mistake, step: Step, replay: ReplayOf<B>, start?: Outlook): string;
  /** One plain sentence that names the mistake, whoever made it. `names` are the colours'. */
  why(mistake: Mistake, step: Step, names?: string[]): string;
  /** A drawing of the coach's, as SVG content over the board. */
  Marks(props: { drawing: Drawing; board: B }): VNode | null;
  /** A short key to what that drawing holds. It stands under the board. */
  Legend(props: { drawing: Drawing; isMistake?: boolean }): VNode | null;
  /** If given, it takes the place of board and key at a mistake. `board` is the one before the move. */
  Comparison?(props: { board: B; step: Step; mistake: Mistake }): VNode;
}
