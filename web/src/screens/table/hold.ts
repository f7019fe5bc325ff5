import { useEffect, useRef } from "preact/hooks";
import type { InRoom } from "../inRoom";

/** Pauses a timed game on one screen for as long as its board is `covered`. */
export function useHold({ connection, view }: InRoom, covered: boolean): void {
  const isTimed = view.phase === "playing" && view.turn_seconds !== null;
  const wanted = covered && isTimed && view.is_host && !view.online;
  const state = useRef({ holding: false, queue: Promise.resolve() }).current;
  useEffect(() => {
    async function apply() {
      // A game that was paused already must stay paused when the board is uncovered.
      if (wanted === state.holding || (wanted && connection.view.peek()?.paused)) return;
      state.holding = wanted;
      await connection.send({ type: wanted ? "pause" : "resume" });
    }
    // A failure needs no message: the table shows a running timer, or a Resume button.
    state.queue = state.queue.then(apply).catch(() => {});
  }, [wanted]);
}
