import type { Camera } from "./camera";
import type { Point } from "./layout";

/** A finger that strays further than this many pixels is dragging. */
const STRAY = 10;

/** What one press on the board may come to. It is decided when the finger goes down. */
export interface Press {
  tap(): void;
  /** If given, dragging moves something on the board and not the board. */
  drag?: (to: Point) => void;
  drop?: () => void;
}

export type Presser = (at: Point, byMouse: boolean) => Press;

/** Tells a tap from a drag or a pinch. A tap is one finger that stays put, however long. */
export function follow(down: PointerEvent, camera: Camera, presser: Presser): void {
  if (!down.isPrimary || down.button !== 0) return;
  const press = presser(camera.pointOf(down), down.pointerType === "mouse");
  const ending = new AbortController();
  let strayed = false;
  camera.held = press.drag !== undefined;

  function end() {
    ending.abort();
    camera.held = false;
    if (strayed) press.drop?.();
  }

  function on(type: `pointer${"down" | "move" | "up" | "cancel"}`, act: (e: PointerEvent) => void) {
    addEventListener(type, act, { capture: true, signal: ending.signal });
  }

  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  addEventListener("touchmove", (event) => strayed && event.cancelable && event.preventDefault(), {
    passive: false,
    signal: ending.signal,
  });
  on("pointerdown", end);
  on("pointercancel", end);
  on("pointermove", (event) => {
    if (event.pointerId !== down.pointerId) return;
    strayed ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > STRAY;
    if (strayed) press.drag?.(camera.pointOf(event));
  });
  on("pointerup", (event) => {
    end();
    if (!strayed && event.pointerId === down.pointerId) press.tap();
  });
}
