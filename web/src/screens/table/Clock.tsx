import { useEffect, useState } from "preact/hooks";
import { words } from "../../text";
import { useChanged } from "../../ui/change";
import { Icon } from "../../ui/Icon";
import { sound } from "../../ui/sound";
import type { InRoom } from "../inRoom";
import { isMyTurn } from "./commentary";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

/** The turn's time: a stopwatch, and seconds as a clock writes them, unlike any score. */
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
  useChanged(
    seconds,
    () => seconds && seconds <= TICKING_SECONDS && isMyTurn(view) && sound("tick"),
  );
  return (
    <span
      class={seconds <= HURRY_SECONDS ? "clock hurry" : "clock"}
      role="timer"
      aria-label={words().table.secondsLeft(seconds)}
    >
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
