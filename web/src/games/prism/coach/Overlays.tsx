import { useId } from "preact/hooks";
import type { ColourCells, Drawing } from "../../../backend/schema";
import { cellOf } from "../../../board/cells";
import { FLAT } from "../../../board/layout";
import { outline } from "../../../board/outline";
import { Gem } from "../Gem";
import { Route } from "../Route";
import { skin } from "../skin";

/** A soft patch of colour. Each colour's hatching has a slant of its own. */
export function Region({ colour, cells }: ColourCells) {
  const [id, d] = [useId(), outline(FLAT, cells.map(cellOf), 0.4)];
  return (
    <g class={skin.colour(colour)} data-territory={colour}>
      <pattern
        id={id}
        width=".7"
        height=".7"
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${[45, 135, 0, 90, 20, 110][colour - 1]})`}
      >
        <rect width=".7" height=".7" fill="var(--colour)" />
        <rect width=".16" height=".7" fill="#fff" opacity=".55" />
      </pattern>
      <path
        d={d}
        fill={`url(#${id})`}
        stroke={`url(#${id})`}
        stroke-width=".8"
        stroke-linejoin="round"
        opacity=".33"
      />
    </g>
  );
}

/** A piece that could go here. */
export function Possible({ colour, cells }: ColourCells) {
  const form = cells.map(cellOf);
  return (
    <g class={skin.colour(colour)} data-ghost={colour}>
      <Gem colour={colour} cells={form} />
      <path
        d={outline(FLAT, form, 0)}
        fill="none"
        stroke="var(--pale)"
        stroke-width=".35"
        stroke-linejoin="round"
      />
    </g>
  );
}

/** The cells that a sentence speaks of, filled with the colour that gets into them. */
export function Marked({ cells, colour }: { cells: string[]; colour?: number }) {
  return (
    <path
      data-marked
      d={outline(FLAT, cells.map(cellOf), 0)}
      class={colour ? skin.colour(colour) : undefined}
      fill={colour ? "var(--colour)" : "none"}
      fill-opacity=".45"
      fill-rule="evenodd"
      stroke="#fff"
      stroke-width=".38"
      stroke-linecap="round"
      stroke-dasharray="0 .577"
    />
  );
}

/** What a mistake's sentence speaks of. */
export function Cause({ drawing: { areas = [], ghosts = [], routes = [] } }: { drawing: Drawing }) {
  return (
    <>
      {ghosts.map((one) => (
        <Possible key={one.colour} {...one} />
      ))}
      {areas.length > 0 && <Marked cells={areas.flat()} colour={routes[0]?.colour} />}
      {routes.map((one) => (
        <Route key={one.colour} {...one} />
      ))}
    </>
  );
}

export function Territory({ drawing: { territory = [] } }: { drawing: Drawing }) {
  return (
    <g>
      {territory.map((one) => (
        <Region key={one.colour} {...one} />
      ))}
    </g>
  );
}
