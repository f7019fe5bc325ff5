import { useEffect, useState } from "preact/hooks";
import type { RoomConnection } from "../../backend";
import { classes } from "../../classes";
import { words } from "../../text";
import { clockFace } from "../../text/time";
import { useChanged } from "../../ui/change";
import { Icon } from "../../ui/Icon";
import { sound } from "../../ui/sound";
import type { InRoom } from "../inRoom";
import * as css from "./Clock.module.css";
import { isMyTurn } from "./commentary";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

/** Counts down in whole seconds, from the `given` that were left when the view arrived. */
function useCountdown({ connection, view }: InRoom, given: number, isRunning: boolean): number {
  const [, tick] = useState(0);
  const runs = isRunning && !view.paused;
  const left = Math.max(0, given - (runs ? (performance.now() - connection.receivedAt) / 1000 : 0));
  useEffect(() => {
    if (!runs || !left) return;
    const timer = setTimeout(() => tick((count) => count + 1), (left % 1) * 1000 + 15);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left);
}

/** The time left for the turn in the latest view. */
export function msLeft({ view, receivedAt }: RoomConnection): number {
  return 1000 * (view.peek()?.seconds_left ?? Infinity) - (performance.now() - receivedAt);
}

/** Whether the turn timer is in the last seconds of my turn. A short turn has only its last third. */
export function useHurry({ connection, view }: InRoom): boolean {
  const [, tick] = useState(0);
  const lastMs = 1000 * Math.min(HURRY_SECONDS, (view.turn_seconds ?? 0) / 3);
  const wait = lastMs && isMyTurn(view) ? msLeft(connection) - lastMs : Infinity;
  useEffect(() => {
    if (wait <= 0 || wait === Infinity) return;
    const timer = setTimeout(() => tick((count) => count + 1), wait + 15);
    return () => clearTimeout(timer);
  });
  return wait <= 0;
}

function Face({ seconds, kind }: { seconds: number; kind?: string }) {
  const t = words();
  return (
    <span
      class={classes(kind, seconds <= HURRY_SECONDS && css.hurry)}
      role="timer"
      aria-label={seconds < 120 ? t.table.secondsLeft(seconds) : t.clocks.left(clockFace(seconds))}
    >
      <Icon name="clock" />
      {clockFace(seconds)}
    </span>
  );
}

/** The time left for this turn. Its icon and its m:ss keep it from being read as a score. */
export function Clock(room: InRoom) {
  const seconds = useCountdown(room, room.view.seconds_left ?? 0, true);
  useChanged(
    seconds,
    () => seconds && seconds <= TICKING_SECONDS && isMyTurn(room.view) && sound("tick"),
  );
  return <Face seconds={seconds} kind={css.clock} />;
}

/** A seat's bank, for its name tag. On its turn it runs down once the time left is less. */
export function SeatClock({ seat, given, ...room }: InRoom & { seat: number; given: number }) {
  const { turn, seconds_left } = room.view;
  const isRunning = seat === turn && seconds_left !== null;
  const left = useCountdown(room, isRunning ? seconds_left : given, isRunning);
  const seconds = Math.min(Math.ceil(given), left);
  return <Face seconds={seconds} kind={classes(css.bank, isRunning && css.running)} />;
}
