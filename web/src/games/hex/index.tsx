import type { HexView } from "../../backend/schema";
import { words } from "../../text";
import type { GameUi } from "../game";
import { analysis } from "./analysis";
import { hexBounds } from "./Grid";
import { HexBoard } from "./HexBoard";
import { learn } from "./learn";
import { showsNumbers, useLook } from "./look";
import { moveNumbers } from "./moves";
import { Cover, rulePictures, sheets, Token } from "./pictures";
import { rating } from "./rating";
import { review } from "./review";
import { setup } from "./setup";
import { skin } from "./skin";
import { table } from "./table";
import { hexWords } from "./text";

export const hex: GameUi<HexView> = {
  name: "hex",
  words: hexWords,
  skin,
  useLook,
  bounds: ({ size }, layout) => hexBounds(size, layout),
  owners: ({ owners }) => owners,
  Board: ({ board, numbered }) => (
    <HexBoard
      stones={board}
      numbers={numbered && showsNumbers.value ? moveNumbers(board) : undefined}
    />
  ),
  Token,
  Cover,
  rulePictures,
  keys() {
    const [t, { play }] = [hexWords(), words()];
    return [
      ["S", t.swap],
      ["[ ]", play.stepKeys],
      ["N", t.numbers],
      ["T", t.turnBoard],
      ["Del", play.withdraw],
    ];
  },
  sheets,
  setup,
  table,
  review,
  analysis,
  learn,
  rating,
  screens: { "first-moves": async () => (await import("./openings/FirstMoves")).FirstMoves },
  shortcuts: () => [],
};
