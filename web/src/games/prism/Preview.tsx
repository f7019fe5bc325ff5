import type { PlacedView } from "../../backend/schema";
import { type Cell, cellOf, cellsOf, moveOf } from "../../board/cells";
import { FLAT } from "../../board/layout";
import { outline } from "../../board/outline";
import { Gem } from "./Gem";
import type { Verdict } from "./judge";
import * as css from "./Preview.module.css";
import { Bridge, Cross } from "./PrismBoard";

interface Props {
  colour: number;
  cells: readonly Cell[];
  verdict: Verdict;
  placed: readonly PlacedView[];
}

/** The piece being tried. A legal one glows and shows its bridges; an illegal one shows why. */
export function Preview({ colour, cells, verdict: { reason, faults, bridges }, placed }: Props) {
  const blockers = new Set(bridges.flatMap(({ blocker }) => placed[blocker ?? -1]?.move ?? []));
  const rim = outline(FLAT, cells, 0.04);
  return (
    <g class={reason ? css.refused : css.legal} data-preview={moveOf(cells)}>
      {!reason && <path class={css.glow} d={rim} />}
      <Gem colour={colour} cells={cells} class={css.trial} />
      <path class={css.rim} d={rim} />
      {[...blockers].map((move) => (
        <path key={move} class={css.blocker} d={outline(FLAT, cellsOf(move), 0.04)} />
      ))}
      {bridges.map(({ own, end }) => (
        <Bridge key={own + end} from={cellOf(own)} to={cellOf(end)} cut={reason !== null} />
      ))}
      {faults.map((cell) =>
        reason === "misses_start" ? (
          <path key={String(cell)} class={css.blocker} d={FLAT.hexagon(cell)} />
        ) : (
          <Cross key={String(cell)} at={FLAT.centre(cell)} />
        ),
      )}
    </g>
  );
}
