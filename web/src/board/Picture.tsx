import type { ComponentChildren } from "preact";
import { type Box, viewBox } from "./layout";
import * as css from "./Picture.module.css";

/** A drawing with no zoom and no input. */
export function Picture({ box, children }: { box: Box; children: ComponentChildren }) {
  return (
    <svg class={css.still} viewBox={viewBox(box)} aria-hidden="true">
      {children}
    </svg>
  );
}

/** A drawing to print, in which a cell's side is `mm` long. */
export function Figure({
  box,
  mm,
  children,
}: {
  box: Box;
  mm: number;
  children: ComponentChildren;
}) {
  return (
    <svg viewBox={viewBox(box)} width={`${box.width * mm}mm`} aria-hidden="true">
      {children}
    </svg>
  );
}
