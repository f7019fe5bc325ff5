import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Line, useBackend } from "../../backend";
import type { Answer, Goal } from "../../backend/schema";
import { Outlined } from "../../board/Marks";
import { coachOf } from "../../games/coaches";
import type { GameUi } from "../../games/game";
import { HARDEST, noteOutcome, puzzleAddress } from "../../progress/puzzles";
import { words } from "../../text";
import { Button, IconButton, IconLink, LinkButton } from "../../ui/Button";
import { useEnginesAhead, useOwnEngines } from "../../ui/ownEngines";
import type { WayUp } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { boardAddress } from "../analysis/addresses";
import { finishTask } from "../groups/following/following";
import { Lost } from "../Lost";
import { useAttempt } from "../learn/attempt";
import { Crossed } from "../learn/Drawn";
import { Exercise } from "../learn/Exercise";
import { Waiting } from "../Waiting";
import * as css from "./Solving.module.css";

interface Props {
  game: GameUi;
  number: number;
  title: string;
  up: WayUp;
  /** Said once it is solved. */
  praise: string;
  /** Whether the analysis board, which would give the answer away, is offered. */
  mayAnalyse: boolean;
  onNews?(news: "solved" | "slip" | "shown"): void;
  /** The last buttons, once the attempt has ended. */
  actions(isSolved: boolean): ComponentChildren;
}

function About({ game, goal }: { game: GameUi; goal: Goal }) {
  const t = words().puzzles;
  const theme = game.words().puzzles.themes[goal.theme]?.[0];
  return <p class={prose.aside}>{`${theme} · ${t.difficulty(goal.difficulty, HARDEST)}`}</p>;
}

/** One puzzle on its board. After a wrong move, the refutation is stepped through. */
export function Solving({ game, number, title, up, onNews, ...props }: Props) {
  const [t, own] = [words(), game.words()];
  const backend = useBackend();
  const [step, setStep] = useState(0);
  const { puzzlesNeedEngines } = game.learn;
  const address = puzzleAddress(game, number);
  const engines = useOwnEngines();
  useEnginesAhead(puzzlesNeedEngines);

  function heard({ state, frames = [] }: Answer) {
    setStep(Math.min(1, frames.length));
    if (state === "going") return;
    noteOutcome(address, state === "done");
    onNews?.(state === "done" ? "solved" : "slip");
    if (state === "done") void finishTask(backend);
  }

  const judge = (moves: string[], wanted: AbortSignal) =>
    backend.call("puzzle", { game: game.name, number, moves }, wanted);
  const { answer, turnId, error, suggestion, submit } = useAttempt(judge, heard, address);
  if (error) return <Lost error={error} />;
  if (puzzlesNeedEngines && engines.cannotRun) return <Lost error="no_engines" />;
  if (!answer) return <Waiting up={up} />;
  const { state, moves, goal, missed, frames = [] } = answer;
  const frame = frames[step - 1];
  const { board, drawing } = frame ?? answer;
  const wrong = state === "failed" && moves.at(-1);
  const failure = own.puzzles.failed(goal, frames[0]?.move ?? "", step === frames.length);
  const { Standing } = coachOf(game);
  const onBoard = boardAddress({ ...(answer.start as unknown as Line), moves });
  const to = (wanted: number) => () => setStep(Math.min(Math.max(wanted, 0), frames.length));
  const status = moves.length ? t.puzzles.goOn : drawing.muted?.length ? t.puzzles.grey : undefined;
  const stepText = frame
    ? t.puzzles.step(step, frames.length, own.colours[frame.colour - 1] ?? "")
    : t.puzzles.myMove;

  function showAnswer(move: string) {
    onNews?.("shown");
    return submit(moves.slice(0, -1), move);
  }

  return (
    <Exercise
      {...{ game, state, board, drawing, title, up, turnId, suggestion }}
      idea={
        <>
          <About {...{ game, goal }} />
          {Standing && <Standing {...{ board, goal }} isOver={state !== "going"} />}
        </>
      }
      marks={
        <>
          {wrong && <Crossed move={wrong} />}
          {frame && <Outlined move={frame.move} kind="played" />}
        </>
      }
      isStart={!moves.length}
      task={own.puzzles.task(goal)}
      status={(puzzlesNeedEngines && engines.news) || status}
      verdict={state === "done" ? props.praise : failure}
      details={
        <div class={css.stepper} data-repeats>
          {frames.length > 0 && (
            <>
              <IconButton icon="back" label={t.review.previous} onClick={to(step - 1)} />
              <span role="status">
                {stepText}
                <span class={game.review.nameOf(frame?.move ?? "") ? undefined : prose.spoken}>
                  {frame && ` ${frame.move}`}
                </span>
              </span>
              <IconButton icon="forward" label={t.review.next} onClick={to(step + 1)} />
              <IconButton icon="last" label={t.review.last} onClick={to(frames.length)} />
            </>
          )}
          {props.mayAnalyse &&
            (frames.length ? (
              <IconLink to={onBoard} icon="tree" label={t.analysis.analyse} />
            ) : (
              <LinkButton quiet to={onBoard}>
                {t.analysis.analyse}
              </LinkButton>
            ))}
        </div>
      }
      onMove={(move) => submit([...moves, move])}
    >
      {missed && <Button onClick={() => showAnswer(missed)}>{t.learn.showMe}</Button>}
      <Button
        primary={state === "failed"}
        onClick={() => submit(state === "failed" ? moves.slice(0, -1) : [])}
      >
        {t.learn.again}
      </Button>
      {props.actions(state === "done")}
    </Exercise>
  );
}
