import { Refused } from "./refused";

const TEMPORARY = ["bots_busy", "too_fast", "offline", "store_unavailable"];
const PAUSE_MS = 1500;

/** Asks again until there is an answer or a lasting refusal, or it is no longer wanted. */
export async function withRetries<T>(
  wanted: AbortSignal,
  ask: () => Promise<T>,
): Promise<T | undefined> {
  while (!wanted.aborted) {
    try {
      const answer = await ask();
      return wanted.aborted ? undefined : answer;
    } catch (error) {
      if (!(error instanceof Refused && TEMPORARY.includes(error.code))) throw error;
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }
}
