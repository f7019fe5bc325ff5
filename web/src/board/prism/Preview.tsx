import type { PlacedView } from "../../net/schema";
import { type Cell, cellOf, cellsOf, moveOf } from "../cells";
import { FLAT, pair } from "../layout";
import { outline } from "../outline";
import { Gem } from "./Gem";
import type { Verdict } from "./judge";
import { Bridge } from "./PrismBoard";

interface Props {
  colour: number;
  cells: readonly Cell[];
  verdict: Verdict;
  placed: readonly PlacedView[];
}

/** A piece on trial: glowing with its bridges, or dashed with what is at fault. */
export function Preview({ colour, cells, verdict: { reason, faults, bridges }, placed }: Props) {
  const blockers = new Set(bridges.flatMap(({ blocker }) => placed[blocker ?? -1]?.move ?? []));
  const rim = outline(FLAT, cells, 0.04);
  return (
    <g class={reason ? "preview refused" : "preview legal"} data-preview={moveOf(cells)}>
      {!reason && <path class="glow" d={rim} />}
      <Gem colour={colour} cells={cells} class="trial" />
      <path class="rim" d={rim} />
      {[...blockers].map((move) => (
        <path key={move} class="blocker" d={outline(FLAT, cellsOf(move), 0.04)} />
      ))}
      {bridges.map(({ own, end }) => (
        <Bridge key={own + end} from={cellOf(own)} to={cellOf(end)} cut={reason !== null} />
      ))}
      {faults.map((cell) => (
        <g key={String(cell)} class="fault" transform={`translate(${pair(FLAT.centre(cell))})`}>
          {reason === "misses_start" ? (
            <circle class="wanted" r="1" />
          ) : (
            <>
              <circle r="0.52" />
              <path d="M-.22-.22 .22 .22M.22-.22-.22 .22" />
            </>
          )}
        </g>
      ))}
    </g>
  );
}
