import { useEffect, useMemo, useState } from "preact/hooks";
import { codeOf } from "../../backend/refused";
import { withRetries } from "../../backend/retry";
import type { Suggestion } from "../../board/play";
import { words } from "../../text";
import { attempt } from "../../ui/toast";

interface Now<Answer> {
  answer?: Answer;
  moves: string[];
  turnId: number;
  shown?: string;
}

/**
 * An attempt at an exercise, which the backend judges after each move. `onAnswer` hears of each
 * answer, also one that comes after the screen is left.
 */
export function useAttempt<Answer>(
  judge: (moves: string[], wanted: AbortSignal) => Promise<Answer>,
  onAnswer?: (answer: Answer) => void,
) {
  const [now, setNow] = useState<Now<Answer>>({ moves: [], turnId: 0 });
  const [error, setError] = useState<string>();
  const ending = useMemo(() => new AbortController(), []);

  async function ask(moves: string[], shown?: string) {
    const answer = await withRetries(ending.signal, async () => {
      const given = await judge(moves, ending.signal);
      onAnswer?.(given);
      return given;
    });
    if (answer) setNow(({ turnId }) => ({ answer, moves, turnId: turnId + 1, shown }));
  }

  useEffect(() => {
    ask([]).catch((cause) => ending.signal.aborted || setError(codeOf(cause)));
    return () => ending.abort();
  }, []);
  const { shown, ...rest } = now;
  const suggestion: Suggestion | undefined = shown
    ? { move: shown, why: words().learn.placeIt, source: now.turnId }
    : undefined;
  /** A move that is `shown` becomes the preview in the position that the moves lead to. */
  const submit = (moves: string[], shown?: string) => attempt(ask(moves, shown));
  return { ...rest, error, suggestion, submit };
}
