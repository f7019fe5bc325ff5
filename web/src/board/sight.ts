import { useEffect, useRef, useState } from "preact/hooks";
import type { Camera } from "./camera";
import type { Point } from "./layout";

/** Whether most of the points are in sight. Panning causes a render only when that changes. */
export function useSight(camera: Camera, points: Point[]): boolean {
  const look = () => 2 * points.filter((point) => camera.sees(point)).length > points.length;
  const [, refresh] = useState(0);
  const latest = useRef({ look, seen: false });
  latest.current = { look, seen: look() };
  useEffect(
    () =>
      camera.transform.subscribe(() => {
        if (latest.current.look() !== latest.current.seen) refresh((count) => count + 1);
      }),
    [camera],
  );
  return latest.current.seen;
}
