import type { GameUi } from "../../games/game";
import { nextPuzzle } from "../../progress/puzzles";
import { current } from "../../router";
import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import { useCourse } from "../learn/syllabus";
import { Solving } from "./Solving";

/** A puzzle by its number. With a `theme` or a `size` in the address, the next one has that too. */
export function Puzzle({ game, number }: { game: GameUi; number: number }) {
  const t = words();
  const course = useCourse(game);
  const list = `/puzzles/${game.name}`;
  const query = new URLSearchParams(current().search);
  const kind = Number(query.get("size")) || (query.get("theme") ?? "");
  return (
    <Solving
      {...{ game, number }}
      title={t.puzzles.puzzle(number)}
      up={[list, t.puzzles.title]}
      praise={t.puzzles.solved}
      mayAnalyse
      actions={(isSolved) => (
        <LinkButton
          primary={isSolved}
          to={(course && nextPuzzle(game, course, kind, number)) ?? list}
        >
          {t.learn.next}
        </LinkButton>
      )}
    />
  );
}
