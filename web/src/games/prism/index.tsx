import type { PrismView } from "../../backend/schema";
import { FLAT } from "../../board/layout";
import { words } from "../../text";
import type { GameUi } from "../game";
import { analysis } from "./analysis";
import { learn } from "./learn";
import { PrismBoard, prismBounds } from "./PrismBoard";
import { Cover, rulePictures, Token } from "./pictures";
import { rating } from "./rating";
import { review } from "./review";
import { setup } from "./setup";
import { skin } from "./skin";
import { table } from "./table";
import { prismWords } from "./text";

export const prism: GameUi<PrismView> = {
  name: "prism",
  words: prismWords,
  skin,
  useLook: () => ({ layout: FLAT }),
  bounds: prismBounds,
  owners: ({ hands }) => hands.map(({ seat }) => seat),
  Board: PrismBoard,
  Token,
  Cover,
  rulePictures,
  keys() {
    const [t, { play }] = [prismWords(), words()];
    return [
      ["[ ]", t.keys.piece],
      ["0–5", t.keys.tabs],
      ["Q E", t.keys.turn],
      ["F", t.flip],
      ["N", t.nextFit],
      ["M", t.myArea],
      ["B", t.keys.boxes],
      [", .", play.stepKeys],
      ["Del", play.withdraw],
    ];
  },
  setup,
  table,
  review,
  analysis,
  learn,
  rating,
  screens: { lab: async () => (await import("./lab/Lab")).Lab },
  shortcuts() {
    const { title, pitch } = prismWords().lab;
    return [{ to: "/lab", icon: "shapes", title, pitch }];
  },
};
