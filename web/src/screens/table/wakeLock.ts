import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser can, which needs https. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const ending = new AbortController();
    let held: WakeLockSentinel | undefined;

    async function ask() {
      if (document.hidden || (held && !held.released)) return;
      const lock = await navigator.wakeLock.request().catch(() => undefined);
      if (ending.signal.aborted || (held && !held.released)) await lock?.release();
      else held = lock;
    }

    // WebKit grants it only just after a tap. A tap on the board makes no click.
    for (const type of ["visibilitychange", "click", "touchend", "keydown"])
      document.addEventListener(type, ask, { capture: true, signal: ending.signal });
    void ask();
    return () => {
      ending.abort();
      void held?.release();
    };
  }, [wanted]);
}
