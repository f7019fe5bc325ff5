import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser can, which needs https. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const ask = () => navigator.wakeLock.request().catch(() => undefined);
    let lock = ask();
    const shown = () => {
      if (!document.hidden) lock = ask();
    };
    document.addEventListener("visibilitychange", shown);
    return () => {
      document.removeEventListener("visibilitychange", shown);
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}
