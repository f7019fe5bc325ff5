import { useState } from "preact/hooks";
import { type Board, useBackend } from "../../backend";
import { Marks } from "../../board/Marks";
import type { GameUi } from "../../games/game";
import { Lost } from "../Lost";
import { Waiting } from "../Waiting";
import { useAttempt } from "./attempt";
import { Exercise } from "./Exercise";
import { useSyllabus } from "./syllabus";

export function Lesson({ game, name }: { game: GameUi; name: string }) {
  const backend = useBackend();
  const { answer, moves, turnId, error, submit } = useAttempt((moves) =>
    backend.lesson(game.name, name, moves),
  );
  const names = useSyllabus()?.lessons[game.name] ?? [];
  /** What the game's own actions show in place of the result. */
  const [shown, setShown] = useState<{ board: Board; verdict(): string }>();
  const text = game.words().lessons[name];
  if (error || !text) return <Lost error={error ?? "no_such_page"} />;
  if (!answer) return <Waiting />;
  const [title, idea, task, done, failed] = text;
  const next = names[names.indexOf(name) + 1];
  const { LessonActions } = game.learn;

  function restart() {
    setShown(undefined);
    return submit([]);
  }

  return (
    <Exercise
      {...{ game, title, idea, task, turnId }}
      state={answer.state}
      board={shown?.board ?? answer.board}
      verdict={shown?.verdict() ?? (answer.state === "done" ? done : failed)}
      next={next ? `/learn/${game.name}/${next}` : "/learn"}
      marks={<Marks cells={answer.marks} />}
      onMove={(move) => submit([...moves, move])}
      onRestart={restart}
    >
      {LessonActions && (
        <LessonActions lesson={name} onShow={(board, verdict) => setShown({ board, verdict })} />
      )}
    </Exercise>
  );
}
