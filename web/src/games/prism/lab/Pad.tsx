import { type Cell, hasCell, sameCell } from "../../../board/cells";
import { centroid, distance, FLAT, polyline, rotate, shift, viewBox } from "../../../board/layout";
import { minBy, range } from "../../../lists";
import { Gem } from "../Gem";
import { placedAt } from "../judge";
import * as css from "./Pad.module.css";
import { isJoined, mirrorAngles } from "./shapes";
import { labWords } from "./words";

const RADIUS = 3;
const LINES = range(2 * RADIUS + 1).map((line) => line - RADIUS);
const CELLS = LINES.flatMap((q) => LINES.map((r): Cell => [q, r])).filter(
  ([q, r]) => Math.abs(q + r) <= RADIUS,
);

/** The shape moved to where all of it is on the pad. */
export function onPad(shape: readonly Cell[]): Cell[] {
  const offsets = range(169).map((n): Cell => [(n % 13) - 6, Math.floor(n / 13) - 6]);
  const placings = offsets.map((offset) => placedAt(shape, offset));
  const reach = (cells: Cell[]) =>
    Math.max(...cells.map((cell) => distance(FLAT.centre(cell), { x: 0, y: 0 })));
  return minBy(placings, reach) ?? [];
}

export function Pad({ cells, onChange }: { cells: Cell[]; onChange(cells: Cell[]): void }) {
  const t = labWords();
  const centre = centroid(cells.map(FLAT.centre));
  const mirrors = cells.length && isJoined(cells) ? mirrorAngles(cells) : [];
  const toggle = (cell: Cell) =>
    onChange(hasCell(cells, cell) ? cells.filter((one) => !sameCell(one, cell)) : [...cells, cell]);
  return (
    <fieldset class={css.pad} aria-label={t.pad}>
      <svg viewBox={viewBox(FLAT.box(CELLS, 1.1))} role="none">
        {CELLS.map((cell, index) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no checkbox of its own
          <path
            key={String(cell)}
            class={css.socket}
            data-pad={String(cell)}
            d={FLAT.hexagon(cell, 0.95)}
            role="checkbox"
            tabindex={0}
            aria-label={t.padCell(index + 1)}
            aria-checked={hasCell(cells, cell)}
            onClick={() => toggle(cell)}
            onKeyDown={(event) => {
              if (event.code !== "Space" && event.code !== "Enter") return;
              event.preventDefault();
              toggle(cell);
            }}
          />
        ))}
        {cells.length > 0 && <Gem colour={3} cells={cells} class={css.gem} />}
        {mirrors.map((angle) => (
          <path
            key={angle}
            class={css.mirror}
            d={polyline([-7, 7].map((far) => shift(centre, rotate({ x: 0, y: far }, angle))))}
          />
        ))}
      </svg>
    </fieldset>
  );
}
