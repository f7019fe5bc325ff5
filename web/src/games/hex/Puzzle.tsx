import { useBackend } from "../../backend";
import { cellOf } from "../../board/cells";
import { Link } from "../../router";
import { boardAddress } from "../../screens/analysis/addresses";
import { Lost } from "../../screens/Lost";
import { useAttempt } from "../../screens/learn/attempt";
import { Exercise } from "../../screens/learn/Exercise";
import { useSyllabus } from "../../screens/learn/syllabus";
import { Waiting } from "../../screens/Waiting";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { hex } from ".";
import { Label } from "./Grid";
import { Stone } from "./HexBoard";
import { hexWords } from "./text";

export function Puzzle({ number }: { number: number }) {
  const t = hexWords().learn;
  const backend = useBackend();
  const { answer, turnId, error, submit } = useAttempt((moves) => backend.puzzle(number, moves));
  const grades = useSyllabus()?.puzzles ?? [];
  if (error) return <Lost error={error} />;
  if (!answer) return <Waiting />;
  const { state, board, moves, refutation } = answer;
  // The puzzle as it was set. Blue moves first in each.
  const given = (cells: string[]) => cells.filter((cell) => !moves.includes(cell));
  const setup = { 1: given(board.black), 2: given(board.white) };
  const line = { game: hex.name, options: { size: board.size }, setup, moves };
  return (
    <Exercise
      {...{ state, board, turnId }}
      game={hex}
      title={`${t.puzzle(number)} · ${t.grades[grades[number - 1] ?? ""] ?? ""}`}
      idea={t.puzzleTask}
      task={moves.length ? t.stillWinning : (hexWords().prompts[0] ?? "")}
      verdict={state === "done" ? t.solved : t.refuted(refutation[0] ?? "")}
      next={number < grades.length ? `/puzzle/${number + 1}` : "/learn"}
      marks={refutation.map((move, index) => (
        <g key={move} class={index % 2 ? "refutation light" : "refutation"}>
          <Stone colour={2 - (index % 2)} at={cellOf(move)} class={index ? "preview" : "key"} />
          <Label at={cellOf(move)} text={String(index + 1)} />
        </g>
      ))}
      onMove={(move) => submit([...moves, move])}
      onRestart={() => submit([])}
    >
      {state === "failed" && moves.length > 1 && (
        <Button onClick={() => submit(moves.slice(0, -1))}>{t.takeBack}</Button>
      )}
      <Link to={boardAddress(line)} class="button">
        {words().analysis.analyse}
      </Link>
    </Exercise>
  );
}
