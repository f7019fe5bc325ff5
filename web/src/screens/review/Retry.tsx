import { useCapability } from "../../backend";
import type { Replay, Retry as Tried } from "../../backend/schema";
import { Outlined } from "../../board/Marks";
import type { GameUi } from "../../games/game";
import { current } from "../../router";
import { words } from "../../text";
import { Button, LinkButton } from "../../ui/Button";
import { Lost } from "../Lost";
import { useAttempt } from "../learn/attempt";
import { Exercise } from "../learn/Exercise";
import { Waiting } from "../Waiting";
import { Loaded } from "./Loaded";
import { PlayOn } from "./PlayOn";
import { retryAddress } from "./replay";

interface Props {
  id: string;
  /** The moves before the mistake. */
  ply: number;
}

/** The move that was played never is. */
function isGood(game: GameUi, replay: Replay, ply: number, move: string, tried: Tried): boolean {
  const [{ before, after }, played] = [tried, replay.steps[ply]];
  if (!before || !after || !played) return false;
  if (move === played.move) return false;
  return move === before.best || game.review.isSound({ step: { ...played, move }, before, after });
}

function Attempt({ id, ply, game, replay }: Props & { game: GameUi; replay: Replay }) {
  const [t, engine] = [words(), useCapability("engine")];
  const judge = (moves: string[]) => engine.retry(id, ply, moves[0] ?? null);
  const { answer, moves, turnId, error, suggestion, submit } = useAttempt(judge);
  const played = replay.steps[ply];
  if (error || !played) return <Lost error={error ?? "no_such_page"} />;
  if (!answer) return <Waiting />;
  const [move] = moves;
  const state = !move ? "going" : isGood(game, replay, ply, move, answer) ? "done" : "failed";
  const best = state === "failed" && answer.before?.best;
  const isProved = Boolean(answer.after?.proved);
  const failed = move === played.move ? t.retry.same : t.retry.failed(isProved);
  const later = new URLSearchParams(current().search).get("then")?.match(/\d+/g) ?? [];
  const [next, ...rest] = later.map(Number);
  const review = `/g/${id}?move=${ply + 1}`;
  const focus = move && game.review.coversCells(move) ? `${move},${played.cells}`.split(",") : [];
  const colour = game.words().colours[played.colour - 1] ?? "";
  return (
    <Exercise
      {...{ game, state, turnId, suggestion }}
      board={answer.board}
      drawing={{ focus }}
      title={t.retry.title(ply + 1)}
      up={[review, t.review.title]}
      task={t.retry.task(colour)}
      marks={played.cells && <Outlined move={played.cells} kind="played" />}
      verdict={state === "done" ? t.retry.done(isProved) : failed}
      onMove={(tried) => submit([tried])}
    >
      {best && <Button onClick={() => submit([], best)}>{t.learn.showMe}</Button>}
      {state === "done" ? (
        <PlayOn {...{ game, replay, ply }}>{t.retry.playOut}</PlayOn>
      ) : (
        <Button primary onClick={() => submit([])}>
          {t.learn.again}
        </Button>
      )}
      <LinkButton
        primary={state === "done"}
        to={next === undefined ? review : retryAddress(id, next, rest)}
      >
        {next === undefined ? t.review.title : t.retry.next}
      </LinkButton>
    </Exercise>
  );
}

/** One of my mistakes as a puzzle. The address's `then` lists the plies of those that follow. */
export function Retry({ id, ply }: Props) {
  return <Loaded id={id}>{(game, replay) => <Attempt {...{ id, ply, game, replay }} />}</Loaded>;
}
