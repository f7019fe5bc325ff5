import { useState } from "preact/hooks";
import type { HexView } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import { Select } from "../../ui/fields";
import type { ReviewUi } from "../game";
import { Stone } from "./HexBoard";
import { rewound, SWAP } from "./moves";
import { SIZES } from "./setup";
import { hexWords } from "./text";

export const review: ReviewUi<HexView> = {
  describe: ({ size }) => `${size} × ${size}`,
  boardAt: ({ start, end }, ply) => ({ ...rewound(end, ply), owners: start.owners }),

  Ghost: ({ move, colour }) => <Stone colour={colour} at={cellOf(move)} kind="ghost" />,
  coversCells: (move) => move !== SWAP,
  nameOf: (move) => (move === SWAP ? "" : move),

  formats: [
    ["sgf", "SGF"],
    ["hexworld", "HexWorld", () => hexWords().linkOmits],
  ],

  /** A plain list of moves does not give the board's size. */
  ImportOptions({ onChange }) {
    const t = hexWords().setup;
    const [size, setSize] = useState(0);
    function choose(chosen: number) {
      setSize(chosen);
      onChange(chosen ? { size: chosen } : {});
    }
    return (
      <Select label={t.size} value={size} options={[[0, t.autoSize], ...SIZES]} onChange={choose} />
    );
  },
};
