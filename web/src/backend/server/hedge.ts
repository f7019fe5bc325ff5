import { codeOf } from "../refused";
import { sleep } from "../retry";

const MOST_FAILURES = 4;
const PAUSE_MS = 400;

/**
 * Sends a move until one copy is answered. A move names its turn, so only one copy can count.
 * A copy that is unanswered after `patienceMs` stays under way beside the next.
 */
export async function sendHedged(send: () => Promise<void>, patienceMs: number): Promise<void> {
  const underWay = new Set<Promise<unknown>>();
  for (let sent = 1, failures = 0; ; sent++) {
    const copy: Promise<unknown> = send().finally(() => underWay.delete(copy));
    underWay.add(copy);
    try {
      const answered = Promise.race(underWay).then(() => true);
      if (await Promise.race([answered, sleep(patienceMs)])) return;
    } catch (error) {
      const code = codeOf(error);
      if (sent > 1 && code === "stale") return;
      if (!["offline", "store_unavailable"].includes(code) || ++failures === MOST_FAILURES)
        throw error;
      await sleep(PAUSE_MS * failures);
    }
  }
}
