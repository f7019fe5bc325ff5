import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Board } from "../../backend";
import type { Drawing, Progress } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import { Marks } from "../../board/Marks";
import type { PlayProps } from "../../board/play";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import * as buttons from "../../ui/Button.module.css";
import { useChanged } from "../../ui/change";
import { Delay } from "../../ui/Delay";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { LanguageButton } from "../../ui/LanguageButton";
import { useOwnEngines } from "../../ui/ownEngines";
import { Bar, useTitle, type WayUp } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { sound } from "../../ui/sound";
import { Unasked } from "../../ui/taps";
import { tableOf } from "../dress";
import { wayBackFromTask } from "../groups/following/following";
import { areSeveral } from "../learners/choice";
import { LearnerButton } from "../learners/LearnerButton";
import * as outcome from "../result/Outcome.module.css";
import { useFocusKept } from "../table/focus";
import { Drawn, Written } from "./Drawn";
import * as css from "./Exercise.module.css";
import { Named } from "./Named";

type Passed = "turnId" | "onMove" | "onPreview" | "suggestion" | "marks" | "teaches" | "isReview";

interface Props extends Pick<PlayProps<Board>, Passed> {
  game: GameUi;
  state: Progress["state"];
  board: Board;
  drawing: Drawing;
  title: string;
  up: WayUp;
  /** What stands over the task. */
  idea?: ComponentChildren;
  task: string;
  /** Whether the board is as it was set up, so that no piece on it is the latest. */
  isStart?: boolean;
  /** Whether the last piece is drawn faint, so that another can be seen in its place. */
  isLastFaded?: boolean;
  /** Cells that show a tick, in place of what the drawing writes on them. */
  ticked?: string[];
  /** Under the board, while the attempt goes on and nothing is being tried. */
  status?: string;
  /** Once it has ended: a text, what stands under that, and the buttons. */
  verdict: string;
  details?: ComponentChildren;
  children: ComponentChildren;
}

function Task({ game, task, drawing }: Pick<Props, "game" | "task" | "drawing">) {
  const t = words().learn;
  const { tally, areas = [], routes = [] } = drawing;
  const isFull = tally && tally.count >= tally.goal;
  return (
    <div class={classes(flow.row, css.task)}>
      <p class={flow.grow}>
        <Named game={game} text={task} />
        {areas.map((cells) => (
          <span key={String(cells)} class={prose.spoken}>{` ${t.outlined(cells.join(", "))}`}</span>
        ))}
        {routes.map(({ colour, cells }) => (
          <span key={colour} class={prose.spoken}>{` ${t.arrow(cells.join(", "))}`}</span>
        ))}
      </p>
      {tally && (
        <output class={classes(css.tally, isFull && css.full)}>
          {isFull && <Icon name="check" />}
          {t.tally(tally.count, tally.goal)}
        </output>
      )}
    </div>
  );
}

/** A board with a task that stays in sight: a lesson, a puzzle, or a move to try again. */
export function Exercise(props: Props) {
  const { game, state, board, drawing, title, idea, task, verdict, turnId } = props;
  const { onMove, onPreview, suggestion, teaches } = props;
  useTitle(title);
  useChanged(state, () => state !== "going" && sound(state === "done" ? "win" : "refuse"));
  const table = useRef<HTMLElement>(null);
  useFocusKept(table);
  const isGoing = state === "going";
  // A preview's drawing must not move the board under the finger.
  const focus = useMemo(() => drawing.focus?.map(cellOf), [board]);
  const engines = useOwnEngines();
  return (
    <main
      ref={table}
      class={tableOf(game)}
      data-set-up={props.isStart || undefined}
      data-faded={props.isLastFaded || undefined}
      data-muted={drawing.muted?.join(" ") || undefined}
      data-turn-id={turnId}
      data-my-turn={isGoing}
    >
      <Bar title={title} up={wayBackFromTask() ?? props.up}>
        {/* The title has no room beside both. */}
        {areSeveral() && !props.isReview ? <LearnerButton isInBar /> : <LanguageButton compact />}
      </Bar>
      <div class={classes(frame.lead, css.idea)}>
        {idea}
        <Task {...{ game, task, drawing }} />
      </div>
      <game.table.Play
        {...{ board, turnId, onMove, onPreview, suggestion, teaches, focus }}
        myTurn={isGoing}
        status={props.status ?? game.learn.howToMove()}
        awaited={engines.news}
        isLesson
        isReview={props.isReview}
        overview={!isGoing && "ending"}
        marks={<Drawn {...{ game, drawing }} except={props.ticked} />}
        topMarks={
          <>
            <Written drawing={drawing} except={props.ticked} />
            <Marks cells={{ winning: props.ticked ?? [] }} />
            {props.marks}
          </>
        }
        notices={
          <div class={frame.notices}>
            <Delay />
          </div>
        }
        inPlaceOfControls={
          isGoing ? undefined : (
            <section class={outcome.outcome} data-outcome={state}>
              <p class={css.verdict} role="alert">
                <Named game={game} text={verdict} />
              </p>
              {props.details}
              <Unasked key={state} class={classes(buttons.actions, outcome.actions)}>
                {props.children}
              </Unasked>
            </section>
          )
        }
      />
    </main>
  );
}
