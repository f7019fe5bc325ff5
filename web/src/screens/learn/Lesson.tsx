import { useEffect, useMemo, useState } from "preact/hooks";
import { type Board, useBackend } from "../../backend";
import { changeProgress } from "../../backend/marks";
import type { Drawing } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import { Outlined } from "../../board/Marks";
import type { GameUi } from "../../games/game";
import { lessonText } from "../../games/lessons";
import { current } from "../../router";
import { words } from "../../text";
import { Button, LinkButton } from "../../ui/Button";
import type { WayUp } from "../../ui/Page";
import { finishTask } from "../groups/following/following";
import { Lost } from "../Lost";
import { Waiting } from "../Waiting";
import { useAttempt } from "./attempt";
import { Exercise } from "./Exercise";
import { Named } from "./Named";
import { lessonAddress, lessonsOf, useCourse, wayToLearn } from "./syllabus";

/** A preview has to lie still this long before it is counted. */
const STILL_MS = 120;

/** What the lesson would count if the preview were played. It is only a help, so it may fail. */
function useTrial(game: GameUi, name: string, moves: string[]) {
  const backend = useBackend();
  const [preview, onPreview] = useState<string | null>(null);
  const [known, setKnown] = useState<{ preview: string; moves: string[]; drawing: Drawing }>();
  useEffect(() => {
    if (!preview) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const asked = backend.call("lesson_drawing", {
        game: game.name,
        name,
        moves: [...moves, preview],
      });
      const drawing = await asked.catch(() => undefined);
      if (isWanted && drawing) setKnown({ preview, moves, drawing });
    }, STILL_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [preview]);
  const isCurrent = known?.preview === preview && known?.moves === moves;
  return { onPreview, trial: isCurrent ? known?.drawing : undefined };
}

export function Lesson({ game, name }: { game: GameUi; name: string }) {
  const t = words().learn;
  const backend = useBackend();
  const { answer, moves, turnId, error, suggestion, submit } = useAttempt(
    (moves) => backend.call("lesson", { game: game.name, name, moves }),
    ({ state }) => {
      if (state !== "done") return;
      changeProgress({ add: [lessonAddress(game, name)] });
      void finishTask(backend);
    },
    lessonAddress(game, name),
  );
  const { onPreview, trial } = useTrial(game, name, moves);
  const names = lessonsOf(useCourse(game));
  /** What the game's own actions show in place of the result. */
  const [shown, setShown] = useState<{ board: Board; verdict(): string }>();
  const { LessonActions, offering } = game.learn;
  const board = useMemo(
    () => (answer?.piece && offering ? offering(answer.board, answer.piece) : answer?.board),
    [answer],
  );
  const text = lessonText(game, name);
  if (error || !text) return <Lost error={error ?? "no_such_page"} />;
  // A review that sent the learner here is where they go on.
  const [, id, move] = /^\?review=(\w+)&move=(\d+)$/.exec(current().search) ?? [];
  const review = id && `/g/${id}?move=${move}`;
  const up: WayUp = review ? [review, words().review.title] : wayToLearn(game);
  if (!answer || !board) return <Waiting up={up} />;
  const [title, idea, task, done, failed] = text;
  const { state, missed, control, drawing } = answer;
  const next = names[names.indexOf(name) + 1];
  const isDrawable = missed && game.review.coversCells(missed);

  function tryAgain(move?: string) {
    setShown(undefined);
    return submit(state === "failed" ? moves.slice(0, -1) : [], move);
  }

  return (
    <Exercise
      {...{ game, state, title, task, turnId, suggestion, onPreview }}
      up={up}
      idea={
        <p>
          <Named game={game} text={idea} />
        </p>
      }
      board={shown?.board ?? board}
      isStart={!moves.length}
      isLastFaded={Boolean(missed)}
      drawing={trial ?? drawing}
      teaches={control ? { control, outline: drawing.areas?.[0]?.map(cellOf) } : undefined}
      verdict={
        shown?.verdict() ??
        (state === "done" ? done : `${failed} ${isDrawable ? t.missed : ""}`.trim())
      }
      marks={isDrawable && <Outlined move={missed} kind="missed" />}
      ticked={isDrawable ? missed.split(",") : []}
      onMove={(move) => submit([...moves, move])}
    >
      {LessonActions && (
        <LessonActions lesson={name} onShow={(board, verdict) => setShown({ board, verdict })} />
      )}
      {missed && <Button onClick={() => tryAgain(missed)}>{t.showMe}</Button>}
      <Button primary={state === "failed"} onClick={() => tryAgain()}>
        {t.again}
      </Button>
      <LinkButton
        primary={state === "done"}
        to={review || (next ? lessonAddress(game, next) : wayToLearn(game)[0])}
      >
        {review ? words().review.title : t.next}
      </LinkButton>
    </Exercise>
  );
}
