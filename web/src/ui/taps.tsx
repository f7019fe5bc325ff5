import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../classes";
import * as css from "./taps.module.css";

/** A second tap within this time belongs to the first. */
const DOUBLE_TAP_MS = 400;
/** How long it takes to see that something has appeared. */
export const NOTICING_MS = 600;
/** The controls that are meant to be tapped quickly again and again. */
const REPEATING = "[data-repeats], textarea, select, input[type=text], input[type=range]";

const shielded = signal<{ left: number; top: number } | null>(null);
let timer = 0;

function lowerShieldAfter(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    shielded.value = null;
  }, ms);
}

addEventListener(
  "click",
  ({ detail, target, clientX, clientY }) => {
    // A click that comes from the keyboard has no place, and its `detail` is 0.
    if (!detail || !(target instanceof Element) || target.closest(REPEATING)) return;
    const isShield = target.matches(`.${css.shield}`);
    if (!isShield) shielded.value = { left: clientX, top: clientY };
    lowerShieldAfter(isShield ? DOUBLE_TAP_MS / 2 : DOUBLE_TAP_MS);
  },
  { capture: true },
);

/**
 * Covers the spot of the last tap for a moment, so that the second half of a double tap reaches
 * neither the same button nor whatever has taken its place. A dialog needs one of its own.
 */
export function TapShield() {
  const spot = shielded.value;
  if (!spot) return null;
  return (
    <div
      class={css.shield}
      aria-hidden="true"
      style={{ left: `${spot.left}px`, top: `${spot.top}px` }}
      // A browser finds a tap's target as the finger lifts, so the shield stays until then.
      onPointerDown={() => lowerShieldAfter(DOUBLE_TAP_MS)}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}

let onBoard = { cell: "", at: -Infinity };

/**
 * A board has no shield, so it notes its taps here. This tells whether one is the second half of a
 * double tap: on the same cell, or anywhere after a tap that opened another screen and gave no cell.
 */
export function isSecondTap(cell = ""): boolean {
  const isSecond =
    performance.now() - onBoard.at < DOUBLE_TAP_MS && [cell, ""].includes(onBoard.cell);
  if (!isSecond) onBoard = { cell, at: performance.now() };
  return isSecond;
}

/** Whether the component has been showing long enough to have been seen. */
export function useNoticed(): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const waiting = setTimeout(() => setSeen(true), NOTICING_MS);
    return () => clearTimeout(waiting);
  }, []);
  return seen;
}

/** Buttons that appear unasked. They ignore a finger that was already on its way down. */
export function Unasked(props: { class?: string; children: ComponentChildren }) {
  const seen = useNoticed();
  return <div class={classes(props.class, !seen && css.unseen)}>{props.children}</div>;
}
