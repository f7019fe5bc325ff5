import type { ComponentChildren } from "preact";
import type { Cell } from "../../../board/cells";
import { FLAT } from "../../../board/layout";
import { outline } from "../../../board/outline";
import { Figure } from "../../../board/Picture";
import { PRODUCT } from "../../../ui/Page";
import * as css from "./paper.module.css";

/** One printed page. */
export function Leaf({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class={css.leaf}>
      <h2>{`${PRODUCT} · ${title}`}</h2>
      {children}
    </section>
  );
}

/** Cells in black lines, with one outline round them all. */
export function Lines({ cells }: { cells: readonly Cell[] }) {
  return (
    <>
      <path class={css.inner} d={cells.map((cell) => FLAT.hexagon(cell)).join("")} />
      <path class={css.outer} d={outline(FLAT, cells, 0)} />
    </>
  );
}

/** A shape whose cells have sides `mm` long. Its children lie under the lines. */
export function Shape(props: { cells: readonly Cell[]; mm: number; children?: ComponentChildren }) {
  return (
    <Figure box={FLAT.box(props.cells, 1.1)} mm={props.mm}>
      {props.children}
      <Lines cells={props.cells} />
    </Figure>
  );
}
