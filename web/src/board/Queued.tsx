import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import { explain, words } from "../text";
import { cellsOf } from "./cells";
import { centroid, coordinates } from "./layout";
import { useLayout } from "./layoutContext";
import { outline } from "./outline";
import * as css from "./Queued.module.css";

const HOURGLASS = "M-.14-.19H.14L-.14 .19H.14Z";

/** Why a queued move cannot be played, from the rule's reason. */
export function obstacle(reason: string): string {
  const known: Record<string, string> = words().play.obstacles;
  return known[reason] ?? explain(reason);
}

/** The status line while a move is queued. */
export function queuedLine(reason?: string | null): string {
  const { play } = words();
  return reason ? `${play.queuedBlocked} ${obstacle(reason)}` : play.queued;
}

interface Props {
  move: string;
  isBlocked: boolean;
  /** Its stone or piece. */
  children: ComponentChildren;
}

/** A move that waits for my turn: faint, in a dashed outline, under an hourglass. */
export function Queued({ move, isBlocked, children }: Props) {
  const [layout, cells] = [useLayout(), cellsOf(move)];
  return (
    <g class={classes(css.queued, isBlocked && css.blocked)} data-queued={move}>
      <g class={css.faint}>{children}</g>
      <path class={css.rim} d={outline(layout, cells, 0.04)} />
      <g transform={`translate(${coordinates(centroid(cells.map(layout.centre)))})`}>
        <circle r="0.36" />
        <path class={css.hourglass} d={HOURGLASS} />
      </g>
    </g>
  );
}
