import { type Board, useBackend } from "../../backend";
import type { Drawing, Judgement, Replay } from "../../backend/schema";
import { Outlined } from "../../board/Marks";
import { coachOf } from "../../games/coaches";
import type { GameUi } from "../../games/game";
import { useColourNames } from "../../games/Hues";
import { current } from "../../router";
import { words } from "../../text";
import { Button, LinkButton } from "../../ui/Button";
import { useEnginesAhead, useOwnEngines } from "../../ui/ownEngines";
import type { WayUp } from "../../ui/Page";
import { Lost } from "../Lost";
import { useAttempt } from "../learn/attempt";
import { Exercise } from "../learn/Exercise";
import { Waiting } from "../Waiting";
import { Loaded } from "./Loaded";
import { PlayOn } from "./PlayOn";
import { lineOf, movesTo, questionAt, retryAddress } from "./replay";
import { reviewWords } from "./words";

interface Props {
  id: string;
  /** The moves before the mistake. */
  ply: number;
}

interface Tried {
  board: Board;
  /** Of the move that was tried; and the move that review names in place of the one played. */
  judgement?: Judgement | null;
  better?: string | null;
}

const wayToReview = (id: string, ply: number): WayUp => [
  `/g/${id}?move=${ply + 1}`,
  words().review.title,
];

function Attempt({ id, ply, game, replay }: Props & { game: GameUi; replay: Replay }) {
  const [t, { retrying }, backend] = [words(), reviewWords(), useBackend()];
  const { cannotRun, news } = useOwnEngines();
  useEnginesAhead(true);

  async function judge(tried: string[], wanted: AbortSignal): Promise<Tried> {
    const evaluated = (moves?: string[]) =>
      backend.call(
        "evaluation",
        { record: lineOf(replay, moves), ...questionAt(replay, ply) },
        wanted,
      );
    const moves = movesTo(replay, ply, ...tried);
    const board = await backend.call("position", { record: lineOf(replay, moves) });
    if (!tried.length) return { board };
    const [{ best, judgement: first }, { judgement }] = [await evaluated(), await evaluated(moves)];
    return { board, judgement, better: first?.mistake?.better ?? best };
  }

  const { answer, moves, turnId, error, suggestion, submit } = useAttempt(judge);
  const colours = useColourNames(game.words().colours);
  const played = replay.steps[ply];
  if (error || !played) return <Lost error={error ?? "no_such_page"} />;
  if (cannotRun) return <Lost error="no_engines" />;
  const up = wayToReview(id, ply);
  if (!answer) return <Waiting up={up} />;
  const [[move], { board, judgement, better }] = [moves, answer];
  const isSame = move === played.move;
  const isGood = !isSame && (move === better || judgement?.is_sound);
  const state = !move ? "going" : isGood ? "done" : "failed";
  const mistake = state === "failed" && !isSame && judgement?.mistake;
  const throwsWin = judgement?.proved && judgement.had > 0 && judgement.kept <= 0;
  const failed = [
    isSame ? retrying.same : throwsWin ? retrying.loses : retrying.worse,
    mistake && move && coachOf(game).why(mistake, { ...played, move, cells: move }, colours),
  ];
  const wins = Boolean(judgement?.proved) && (judgement?.kept ?? 0) > 0;
  const later = new URLSearchParams(current().search).get("then")?.match(/\d+/g) ?? [];
  const [next, ...rest] = later.map(Number);
  const [review] = up;
  const colour = colours[played.colour - 1] ?? "";
  const { Marks, Legend } = coachOf(game);
  // Of the side that was tried, only what the sentence speaks of: the whole map would hide that.
  const side = mistake ? mistake.sides?.[0]?.drawing : undefined;
  const cause = side && { areas: side.areas, ghosts: side.ghosts, routes: side.routes };
  const drawing: Drawing | undefined = mistake ? (cause ?? mistake.drawing) : undefined;
  const tried = move && game.review.coversCells(move) ? `${move},${played.cells}`.split(",") : [];
  // The better move is for the learner to find.
  const { [better ?? ""]: _, ...labels } = drawing?.labels ?? {};
  const focus = [
    ...tried,
    ...(cause?.areas?.flat() ?? []),
    ...(cause?.ghosts?.flatMap(({ cells }) => cells) ?? []),
  ];
  return (
    <Exercise
      {...{ game, state, board, turnId, suggestion }}
      drawing={{ focus, labels }}
      isReview
      title={retrying.title(ply + 1)}
      up={up}
      task={retrying.task(colour)}
      status={news}
      marks={
        <>
          {drawing && <Marks {...{ drawing, board }} />}
          {played.cells && <Outlined move={played.cells} kind="played" />}
          {state === "failed" && move && game.review.coversCells(move) && (
            <Outlined move={move} kind="wrong" />
          )}
        </>
      }
      verdict={isGood ? retrying.done(wins) : failed.filter(Boolean).join(" ")}
      details={cause && <Legend drawing={cause} />}
      onMove={(one) => submit([one])}
    >
      {state === "failed" && better && (
        <Button onClick={() => submit([], better)}>{t.learn.showMe}</Button>
      )}
      {state === "failed" && (
        <Button primary onClick={() => submit([])}>
          {t.learn.again}
        </Button>
      )}
      {state === "done" && board.colour !== null && (
        <PlayOn {...{ game, replay }} moves={movesTo(replay, ply, ...moves)} seat={played.seat} />
      )}
      <LinkButton
        primary={state === "done"}
        to={next === undefined ? review : retryAddress(id, next, rest)}
      >
        {next === undefined ? t.review.title : retrying.next}
      </LinkButton>
    </Exercise>
  );
}

/** One of my mistakes as a puzzle. The address's `then` lists the plies of those that follow. */
export function Retry({ id, ply }: Props) {
  return (
    <Loaded id={id} up={wayToReview(id, ply)}>
      {(game, replay) => <Attempt {...{ id, ply, game, replay }} />}
    </Loaded>
  );
}
