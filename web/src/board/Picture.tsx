import type { ComponentChildren } from "preact";
import { type Box, viewBox } from "./layout";

/** A drawing that stays still. Without a label it is decoration. */
export function Picture(props: { box: Box; label?: string; children: ComponentChildren }) {
  const { box, label, children } = props;
  return (
    <svg class="still" viewBox={viewBox(box)} role="img" aria-label={label} aria-hidden={!label}>
      {children}
    </svg>
  );
}
