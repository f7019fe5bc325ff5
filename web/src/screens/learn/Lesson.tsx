import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { HexView } from "../../backend/schema";
import { Marks } from "../../board/Marks";
import { type GameName, words } from "../../text";
import { Button } from "../../ui/Button";
import { attempt } from "../../ui/toast";
import { Lost, Waiting } from "../Lost";
import { Exercise, useAttempt } from "./Exercise";
import { useSyllabus } from "./Learn";

export function Lesson({ game, name }: { game: GameName; name: string }) {
  const t = words();
  const backend = useBackend();
  const { answer, moves, turnId, error, submit } = useAttempt((moves) =>
    backend.lesson(game, name, moves),
  );
  const names = useSyllabus()?.lessons[game] ?? [];
  const [fillings, setFillings] = useState<HexView[]>([]);
  const text = t.lessons[game][name];
  if (error || !text) return <Lost error={error ?? "no_such_page"} />;
  if (!answer) return <Waiting />;
  const [title, idea, task, done, failed] = text;
  const next = names[names.indexOf(name) + 1];
  const blueWins = fillings.filter(({ black, chain }) => black.includes(chain[0] ?? "")).length;
  const tally = fillings.length > 0 && t.learn.filled(blueWins, fillings.length - blueWins);

  async function fill() {
    const filled = await backend.randomFullBoard();
    if (filled.game === "hex") setFillings((before) => [...before, filled]);
  }

  function restart() {
    setFillings([]);
    return submit([]);
  }

  return (
    <Exercise
      {...{ title, idea, task, turnId }}
      state={answer.state}
      board={fillings.at(-1) ?? answer.board}
      verdict={tally || (answer.state === "done" ? done : failed)}
      next={next ? `/learn/${game}/${next}` : "/learn"}
      marks={<Marks game={game} cells={answer.marks} />}
      onMove={(move) => submit([...moves, move])}
      onRestart={restart}
    >
      {name === "no-draws" && <Button onClick={() => attempt(fill())}>{t.learn.fill}</Button>}
    </Exercise>
  );
}
