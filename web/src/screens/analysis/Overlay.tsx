import type { Candidate, Evaluation, TreeNode } from "../../backend/schema";
import { cellOf, cellsOf } from "../../board/cells";
import { centroid, coordinates, distance } from "../../board/layout";
import { useLayout } from "../../board/layoutContext";
import { Marks, Outlined } from "../../board/Marks";
import * as drawn from "../../board/Marks.module.css";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { minBy } from "../../lists";
import * as css from "./Overlay.module.css";

export type Shape = NonNullable<TreeNode["marks"]>[string];

export const SHAPES: Record<Shape, string> = {
  circle: "M.42 0A.42 .42 0 1 1-.42 0A.42 .42 0 1 1 .42 0",
  square: "M-.35-.35H.35V.35H-.35Z",
  triangle: "M0-.48 .44 .3H-.44Z",
  cross: "M-.33-.33 .33 .33M.33-.33-.33 .33",
};

/** The letters that fit a cell at full size. */
const FITTING = 2;

/** Text on the middle cell of a move. It is set large and scaled down, as browsers round small type. */
function Caption({ move, text, kind }: { move: string; text: string; kind?: "value" | "step" }) {
  const centres = cellsOf(move).map(useLayout().centre);
  const middle =
    minBy(centres, (centre) => distance(centre, centroid(centres))) ?? centroid(centres);
  const scale = 0.05 * Math.min(1, (FITTING + 0.5) / [...text].length);
  return (
    <g transform={`translate(${coordinates(middle)}) scale(${scale})`}>
      {kind === "step" && <circle class={css.disc} r="14" />}
      <text
        class={classes(
          drawn.label,
          css.caption,
          kind === "value" && css.found,
          kind === "step" && css.step,
        )}
      >
        {text}
      </text>
    </g>
  );
}

/** What people have drawn on a position. */
export function Annotations({ node }: { node: TreeNode }) {
  const layout = useLayout();
  return (
    <g>
      {Object.entries(node.marks ?? {}).map(([cell, shape]) => (
        <g
          key={cell}
          class={css.mark}
          data-mark={`${cell} ${shape}`}
          transform={`translate(${coordinates(layout.centre(cellOf(cell)))})`}
        >
          <path class={css.casing} d={SHAPES[shape]} />
          <path d={SHAPES[shape]} />
        </g>
      ))}
      {Object.entries(node.labels ?? {}).map(([cell, text]) => (
        <Caption key={cell} move={cell} text={text} />
      ))}
    </g>
  );
}

interface Props {
  game: GameUi;
  evaluation: Evaluation;
  colour: number;
  /** The cells that people have marked, which the engine leaves clear. */
  marked: string[];
  /** Whether it leaves out the crosses, since the coach is drawing on those cells. */
  isPlain: boolean;
  /** The one move to draw, where moves would overlap. */
  only?: Candidate;
}

/** A proof is a tick or a cross in a solid outline, and an estimate has a dashed one. */
export function BestMoves({ game, evaluation, colour, isPlain, marked, only }: Props) {
  const { coversCells, Ghost } = game.review;
  const { caption } = game.analysis;
  const { winning = [], losing = [], candidates = [] } = evaluation;
  const clear = (cells: string[]) => cells.filter((cell) => !marked.includes(cell));
  const isSigned = (move: string) => [...winning, ...losing, ...marked].includes(move);
  const shown = only ? [only] : candidates;
  return (
    <g class={game.skin.colour(colour)}>
      {shown.map(
        (one, rank) =>
          coversCells(one.move) &&
          !losing.includes(one.move) && (
            <g key={one.move} data-candidate={one.move}>
              {rank === 0 && !isSigned(one.move) && <Ghost move={one.move} colour={colour} />}
              <Outlined move={one.move} kind={one.proved ? "better" : "estimated"} />
              {caption && !isSigned(one.move) && (
                <Caption move={one.move} text={caption(one)} kind="value" />
              )}
            </g>
          ),
      )}
      <Marks cells={{ winning: clear(winning), losing: isPlain ? [] : clear(losing) }} />
    </g>
  );
}

export function MainLine({ game, evaluation: { line = [] } }: Pick<Props, "game" | "evaluation">) {
  const { coversCells, Ghost } = game.review;
  return (
    <g>
      {line.map(
        ({ move, colour }, index) =>
          coversCells(move) && (
            <g key={move} data-expected={move}>
              <Ghost {...{ move, colour }} />
              <Caption move={move} text={`${index + 1}`} kind="step" />
            </g>
          ),
      )}
    </g>
  );
}
