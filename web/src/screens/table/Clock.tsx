import { useEffect, useState } from "preact/hooks";
import { words } from "../../text";
import type { InRoom } from "../inRoom";

const HURRY_SECONDS = 10;

export function Clock({ connection, view }: InRoom) {
  const [, tick] = useState(0);
  const passed = view.paused ? 0 : (performance.now() - connection.receivedAt) / 1000;
  const left = Math.max(0, (view.seconds_left ?? 0) - passed);
  useEffect(() => {
    const timer = setTimeout(() => tick((count) => count + 1), (left % 1) * 1000 + 15);
    if (view.paused || !left) clearTimeout(timer);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left);
  return (
    <span
      class={seconds <= HURRY_SECONDS ? "clock hurry" : "clock"}
      role="timer"
      aria-label={words().table.secondsLeft(seconds)}
    >
      {seconds}
    </span>
  );
}
