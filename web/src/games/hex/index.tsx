import type { HexView } from "../../backend/schema";
import { POINTY } from "../../board/layout";
import { lazy } from "../../screens/lazy";
import type { GameUi } from "../game";
import { HexBoard, hexBounds } from "./HexBoard";
import { learn } from "./learn";
import { Cover, rulePictures, sheets, Token } from "./pictures";
import { review } from "./review";
import { setup } from "./setup";
import { table } from "./table";
import { hexWords } from "./text";
import "./style.css";

const Puzzle = lazy(async () => (await import("./Puzzle")).Puzzle);

export const hex: GameUi<HexView> = {
  name: "hex",
  words: hexWords,
  layout: POINTY,
  bounds: ({ size }) => hexBounds(size),
  owners: ({ owners }) => owners,
  Board: ({ board }) => <HexBoard stones={board} />,
  Token,
  Cover,
  rulePictures,
  keys: () => [["S", hexWords().swap]],
  sheets,
  setup,
  table,
  review,
  learn,
  screenAt: ([section, number = ""]) =>
    section === "puzzle" && /^\d{1,4}$/.test(number) ? (
      <Puzzle key={number} number={Number(number)} />
    ) : undefined,
  shortcuts: () => [],
};
