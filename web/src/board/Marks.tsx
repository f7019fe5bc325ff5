import { classes } from "../classes";
import { type Cell, cellOf, cellsOf } from "./cells";
import { coordinates } from "./layout";
import { useLayout } from "./layoutContext";
import * as css from "./Marks.module.css";
import { outline } from "./outline";

const SIGNS: Record<string, string> = {
  winning: "M-.3 0-.08 .24 .32-.24",
  losing: "M-.2-.2 .2 .2M.2-.2-.2 .2",
  target: "M.42 0A.42 .42 0 1 1-.42 0A.42 .42 0 1 1 .42 0",
  centre: "M.5 0A.5 .5 0 1 1-.5 0A.5 .5 0 1 1 .5 0M-.85 0H.85M0-.8V.8",
};

const TINTS: Record<string, string | undefined> = {
  winning: css.winning,
  losing: css.losing,
  centre: css.centre,
};

const OUTLINES = {
  played: css.played,
  better: css.better,
  estimated: css.estimated,
  doomed: css.doomed,
  wrong: css.wrong,
  right: css.right,
  missed: css.missed,
  area: css.area,
  recent: css.recent,
  casing: css.casing,
};

/** Set large and scaled down, because browsers round the metrics of very small type. */
export function Label({ at, text, disc }: { at: Cell; text: string; disc?: boolean }) {
  const place = `translate(${coordinates(useLayout().centre(at))}) scale(.04)`;
  return (
    <>
      {disc && <circle r="12" transform={place} />}
      <text class={css.label} transform={place}>
        {text}
      </text>
    </>
  );
}

/** Signs on cells, by kind: `winning`, `losing`, `target` or `centre`. */
export function Marks({ cells }: { cells: Record<string, readonly string[]> }) {
  const layout = useLayout();
  return (
    <g>
      {Object.entries(cells).map(([kind, names]) =>
        names.map((name) => (
          <path
            key={name}
            class={classes(css.sign, TINTS[kind])}
            data-sign={kind}
            d={SIGNS[kind]}
            transform={`translate(${coordinates(layout.centre(cellOf(name)))})`}
          />
        )),
      )}
    </g>
  );
}

type Outline = keyof typeof OUTLINES;

/**
 * The outline of a move: the one played, a better one, a guess at that, one that an undo would take,
 * a wrong one and the right one, the one that a learner missed, or a recent one. An `area` is any
 * cells that belong together. A `casing` under an outline shows it on a piece of any colour.
 */
export function Outlined({ move, kind }: { move: string; kind: Outline }) {
  return (
    <path
      class={classes(css.outlined, OUTLINES[kind])}
      d={outline(useLayout(), cellsOf(move), 0.12)}
    />
  );
}

/** The cell at which the keyboard or a finger points. */
export function Cursor({ at, radius = 0.92 }: { at: Cell; radius?: number }) {
  return <path class={css.cursor} d={useLayout().hexagon(at, radius)} />;
}
