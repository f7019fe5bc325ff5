import { api } from "./guest";
import { Refused } from "./http";

const PASSING = ["bots_busy", "too_fast", "offline", "store_unavailable"];
const PAUSE_MS = 1500;

/** For work that yields to live games: asks again until it is done, or no longer wanted. */
export async function patiently<T>(
  wanted: AbortSignal,
  ...request: Parameters<typeof api>
): Promise<T | undefined> {
  while (!wanted.aborted) {
    try {
      const answer = await api<T>(...request);
      return wanted.aborted ? undefined : answer;
    } catch (error) {
      if (!(error instanceof Refused && PASSING.includes(error.code))) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }
}
