import { useEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera";
import type { Point } from "./layout";

/** Actions by `KeyboardEvent.code`, which is the same on a Korean keyboard. */
export type Keys = Record<string, (() => void) | undefined>;

const PAN_STEP = 4;

export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
} satisfies Record<string, Point>;

export function arrowKeys(act: (way: Point) => void, prefix = ""): Keys {
  const entries = Object.entries(ARROWS).map(([code, way]) => [prefix + code, () => act(way)]);
  return Object.fromEntries(entries);
}

export function cameraKeys(camera: Camera): Keys {
  const closer = () => camera.zoomBy(1.4);
  const further = () => camera.zoomBy(1 / 1.4);
  return {
    ...arrowKeys(({ x, y }) => camera.panBy({ x: x * PAN_STEP, y: y * PAN_STEP }), "Shift+"),
    Equal: closer,
    "Shift+Equal": closer,
    NumpadAdd: closer,
    Minus: further,
    NumpadSubtract: further,
    KeyW: () => camera.show("whole"),
  };
}

/** Listens on the whole page, but leaves dialogs, fields and a button's own keys alone. */
export function useKeys(keys: Keys, used: () => void = () => {}): void {
  const latest = useRef({ keys, used });
  latest.current = { keys, used };
  useEffect(() => {
    function pressed(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const code = event.code.replace("NumpadEnter", "Enter");
      const activates = code === "Enter" || code === "Space";
      const taken = `dialog, input, select, textarea${activates ? ", button, a, summary" : ""}`;
      if (event.target instanceof Element && event.target.closest(taken)) return;
      const act = latest.current.keys[(event.shiftKey ? "Shift+" : "") + code];
      if (!act) return;
      event.preventDefault();
      if (event.repeat && (activates || code === "KeyP")) return;
      latest.current.used();
      act();
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}
