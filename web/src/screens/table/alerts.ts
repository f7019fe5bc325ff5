import { useEffect } from "preact/hooks";
import { sound } from "../../ui/sound";

/** Chimes and vibrates whenever `turn` changes to a turn's id. False is silent. */
export function useTurnAlert(turn: number | false): void {
  useEffect(() => {
    if (turn === false) return;
    sound("myTurn");
    // Before the page has been touched, Chromium refuses to vibrate and logs an error.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [turn]);
}
