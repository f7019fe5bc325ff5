import { useEffect, useMemo, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { codeOf } from "../../backend/refused";
import { withRetries } from "../../backend/retry";
import type { Progress } from "../../backend/schema";
import { changeProgress } from "../../progress";
import { path } from "../../router";
import { attempt } from "../../ui/toast";
import { finishTask } from "../groups/following";

export type Outcome = Pick<Progress, "state" | "board">;

/** An attempt at a lesson or a puzzle, which the backend judges after each move. */
export function useAttempt<Answer extends Outcome>(judge: (moves: string[]) => Promise<Answer>) {
  const [now, setNow] = useState<{ answer?: Answer; moves: string[]; turnId: number }>({
    moves: [],
    turnId: 0,
  });
  const backend = useBackend();
  const [error, setError] = useState<string>();
  const ending = useMemo(() => new AbortController(), []);

  async function submit(moves: string[]) {
    const answer = await withRetries(ending.signal, () => judge(moves));
    if (answer?.state === "done") {
      changeProgress({ add: [path.peek()] });
      void finishTask(backend);
    }
    if (answer) setNow(({ turnId }) => ({ answer, moves, turnId: turnId + 1 }));
  }

  useEffect(() => {
    submit([]).catch((cause) => setError(codeOf(cause)));
    return () => ending.abort();
  }, []);
  return { ...now, error, submit: (moves: string[]) => attempt(submit(moves)) };
}
