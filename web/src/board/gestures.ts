import type { Camera } from "./camera";
import type { Point } from "./layout";

/** A finger that moves further than this is dragging. */
const DRAG_PIXELS = 10;

/** The handlers for one press on the board, chosen when the finger goes down. */
export interface Press {
  tap(): void;
  /** If given, a drag calls this and does not pan the board. */
  drag?: (to: Point, event: PointerEvent) => void;
  drop?: () => void;
  /** Whether a drag that sets off this way on the screen is left to the browser, to scroll. */
  scrolls?: (way: Point) => boolean;
}

export type PressHandler = (at: Point, byMouse: boolean) => Press;

/** Tells a tap from a drag or a pinch. A tap is one finger that stays put, however long. */
export function trackPress(down: PointerEvent, camera: Camera, onPress: PressHandler): void {
  if (!down.isPrimary || down.button !== 0) return;
  const press = onPress(camera.pointOf(down), down.pointerType === "mouse");
  const ending = new AbortController();
  let dragging = false;
  camera.held = press.drag !== undefined;

  function end() {
    ending.abort();
    camera.held = false;
    if (dragging) press.drop?.();
  }

  function on(type: `pointer${"down" | "move" | "up" | "cancel"}`, act: (e: PointerEvent) => void) {
    addEventListener(type, act, { capture: true, signal: ending.signal });
  }

  // Chromium treats a quick drag as a fling, and would swallow the next tap to stop it.
  addEventListener("touchmove", (event) => dragging && event.cancelable && event.preventDefault(), {
    passive: false,
    signal: ending.signal,
  });
  on("pointerdown", end);
  on("pointercancel", end);
  on("pointermove", (event) => {
    if (event.pointerId !== down.pointerId) return;
    const way = { x: event.clientX - down.clientX, y: event.clientY - down.clientY };
    if (!dragging && Math.hypot(way.x, way.y) <= DRAG_PIXELS) return;
    if (!dragging && press.scrolls?.(way)) return end();
    dragging = true;
    press.drag?.(camera.pointOf(event), event);
  });
  on("pointerup", (event) => {
    end();
    if (!dragging && event.pointerId === down.pointerId) press.tap();
  });
}
