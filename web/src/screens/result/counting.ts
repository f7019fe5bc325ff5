import { useEffect, useState } from "preact/hooks";
import { mayMove } from "../../ui/motion";
import { sound } from "../../ui/sound";

const LINE_MS = 450;

/** Animates from 0 to `lines`, with a sound at each. If not `isWanted`, it gives `lines` at once. */
export function useCounting(lines: number, isWanted: boolean): number {
  const [counted, setCounted] = useState(() => (isWanted && mayMove() ? 0 : lines));
  useEffect(() => {
    if (counted >= lines) return;
    const began = performance.now();
    let [frame, ticks] = [0, 0];
    function step() {
      const now = Math.min(lines, (performance.now() - began) / LINE_MS);
      if (Math.floor(now) > ticks && now < lines) sound("turn");
      ticks = Math.floor(now);
      setCounted(now);
      if (now < lines) frame = requestAnimationFrame(step);
    }
    step();
    return () => cancelAnimationFrame(frame);
  }, []);
  return counted;
}
