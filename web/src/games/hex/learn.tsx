import { useRef } from "preact/hooks";
import { useBackend } from "../../backend";
import type { HexView } from "../../backend/schema";
import { Entry } from "../../screens/learn/Entry";
import { Button } from "../../ui/Button";
import { NeedsServer } from "../../ui/NeedsServer";
import { attempt } from "../../ui/toast";
import type { LearnUi, LessonActionsProps } from "../game";
import { hexWords } from "./text";

/** Fills boards at random and counts who wins them, to show that there is never a draw. */
function FillButton({ onShow }: LessonActionsProps<HexView>) {
  const backend = useBackend();
  const wins = useRef({ blue: 0, orange: 0 });

  async function fill() {
    const board = await backend.randomFullBoard();
    if (board.game !== "hex") return;
    wins.current[board.black.includes(board.chain[0] ?? "") ? "blue" : "orange"]++;
    const { blue, orange } = wins.current;
    onShow(board, () => hexWords().learn.filled(blue, orange));
  }

  return (
    <Button repeats onClick={() => attempt(fill())}>
      {hexWords().learn.fill}
    </Button>
  );
}

export const learn: LearnUi<HexView> = {
  Exercises({ syllabus }) {
    const t = hexWords().learn;
    const puzzles = syllabus?.puzzles ?? [];
    return (
      <section class="card">
        <h2>{t.puzzles}</h2>
        <NeedsServer to="puzzles" />
        {[...new Set(puzzles)].map((grade) => (
          <div key={grade}>
            <h3>{t.grades[grade]}</h3>
            <ol class="entries tiles">
              {puzzles.map(
                (own, index) =>
                  own === grade && (
                    <Entry key={index} to={`/puzzle/${index + 1}`} text={`${index + 1}`} />
                  ),
              )}
            </ol>
          </div>
        ))}
      </section>
    );
  },

  LessonActions: (props) => props.lesson === "no-draws" && <FillButton {...props} />,
};
