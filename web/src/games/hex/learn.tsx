import { useRef } from "preact/hooks";
import { useBackend } from "../../backend";
import type { HexView } from "../../backend/schema";
import { Button } from "../../ui/Button";
import { forInput } from "../../ui/input";
import { attempt } from "../../ui/toast";
import type { LearnUi, LessonActionsProps } from "../game";
import { hexWords } from "./text";

/** Fills boards at random and counts who wins them, to show that there is never a draw. */
function FillButton({ onShow }: LessonActionsProps<HexView>) {
  const backend = useBackend();
  const wins = useRef({ blue: 0, orange: 0 });

  async function fill() {
    const board = await backend.call("full_board", {});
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
  puzzlePath: "/puzzle",
  puzzlesNeedEngines: true,
  howToMove: () => forInput(hexWords().rulesEnd),
  readings: () => ({ openings: ["/first-moves", hexWords().learn.firstMoves] }),
  LessonActions: (props) => props.lesson === "no-draws" && <FillButton {...props} />,
};
