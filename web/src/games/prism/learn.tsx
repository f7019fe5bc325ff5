import type { PrismView } from "../../backend/schema";
import { forInput } from "../../ui/input";
import type { LearnUi } from "../game";
import { Glowing } from "./Glowing";
import { Route } from "./Route";
import { prismWords } from "./text";

export const learn: LearnUi<PrismView> = {
  puzzlePath: "/puzzle/prism",
  puzzlesNeedEngines: false,
  howToMove: () => forInput(prismWords().prompt),
  Marks: ({ drawing }) => (
    <>
      <Glowing drawing={drawing} />
      {drawing.routes?.map((one) => (
        <Route key={one.colour} {...one} />
      ))}
    </>
  ),

  offering: (board, piece) => ({
    ...board,
    hands: board.hands.map((hand) => ({ ...hand, pieces: [piece] })),
    guides: board.guides.map((guide) => ({ ...guide, fitting: [piece] })),
  }),
};
