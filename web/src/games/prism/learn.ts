import type { PrismView } from "../../backend/schema";
import { forInput } from "../../ui/input";
import type { LearnUi } from "../game";
import { Glowing } from "./Glowing";
import { prismWords } from "./text";

export const learn: LearnUi<PrismView> = {
  puzzlePath: "/puzzle/prism",
  puzzlesNeedServer: false,
  howToMove: () => forInput(prismWords().prompt),
  Marks: Glowing,

  offering: (board, piece) => ({
    ...board,
    hands: board.hands.map((hand) => ({ ...hand, pieces: [piece] })),
    guides: board.guides.map((guide) => ({ ...guide, fitting: [piece] })),
  }),
};
