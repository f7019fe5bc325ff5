// A test's clock stands still until the test moves it. Sockets, Python and storage take real time.
import { setTimeout as reallyWait } from "node:timers/promises";
import { vi } from "vitest";

/** This only keeps a failure from hanging. */
const LIMIT_SECONDS = 20;

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** Until the check throws nothing. The page's clock does not move meanwhile. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = process.uptime() + LIMIT_SECONDS;
  for (let pauseMs = 2; ; pauseMs = Math.min(2 * pauseMs, 50)) {
    try {
      return await check();
    } catch (error) {
      if (process.uptime() > deadline) throw error;
    }
    await reallyWait(pauseMs);
  }
}

/** A promise that the test settles. */
export function pending<T = void>() {
  let [resolve, reject] = [(_: T) => {}, (_: unknown) => {}];
  const promise = new Promise<T>((...settlers) => {
    [resolve, reject] = settlers;
  });
  return { promise, resolve, reject };
}
