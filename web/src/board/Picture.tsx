import type { ComponentChildren } from "preact";
import { type Box, viewBox } from "./layout";

/** A drawing that stays still. */
export function Picture({ box, children }: { box: Box; children: ComponentChildren }) {
  return (
    <svg class="still" viewBox={viewBox(box)} aria-hidden="true">
      {children}
    </svg>
  );
}
