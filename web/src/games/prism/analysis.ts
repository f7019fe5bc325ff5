import type { PrismView } from "../../backend/schema";
import { hasCell } from "../../board/cells";
import type { AnalysisUi } from "../game";
import { boardCells } from "./judge";
import { prismWords } from "./text";

/** Its first cell, and how many more it has. */
function nameOf(move: string): string {
  const [first, ...others] = move.split(",");
  return others.length ? `${first}+${others.length}` : move;
}

/** A candidate's value is the cells that it gives up against the first, as a negative number. */
export const analysis: AnalysisUi<PrismView> = {
  hasCell: ({ columns }, cell) => hasCell(boardCells(columns), cell),
  describeCell({ placed }, cell) {
    const colour = placed.find(({ move }) => move.split(",").includes(cell))?.colour ?? 0;
    return [cell, prismWords().colours[colour - 1]].filter(Boolean).join(", ");
  },
  nameOf,
  candidateName: (_, rank) => `#${rank + 1}`,
  worth({ value }, rank) {
    const t = prismWords().review;
    return rank && value !== null
      ? t.gains(`${value ? "−" : "±"}${Math.abs(value).toFixed(1)}`)
      : t.best;
  },
};
