import { useEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "../../backend";
import { learner } from "../../backend/learners";
import { asLearner } from "../../backend/marks";
import { codeOf } from "../../backend/refused";
import { withRetries } from "../../backend/retry";
import type { Progress } from "../../backend/schema";
import type { Suggestion } from "../../board/play";
import { recallInTab, rememberInTab } from "../../storage";
import { words } from "../../text";
import { attempt } from "../../ui/toast";

interface Now<Answer> {
  answer?: Answer;
  moves: string[];
  turnId: number;
  shown?: string;
}

interface Judged {
  board: Board;
  state?: Progress["state"];
  /** With the replies, where they are not the moves that were sent. */
  moves?: string[];
}

/** The last attempt in this tab, up to its last right move. */
type Kept = { key: string; moves: string[] };

export const forgetAttempt = () => rememberInTab("attempt", null);

/**
 * An attempt at an exercise, which the backend judges after each move. `onAnswer` hears of each
 * answer as the learner who began it, also of one that comes after the screen is left. While its
 * `state` is going, an attempt outlasts a reload under its `name`.
 */
export function useAttempt<Answer extends Judged>(
  judge: (moves: string[], wanted: AbortSignal) => Promise<Answer>,
  onAnswer?: (answer: Answer) => void,
  name = "",
) {
  const [who] = useState(learner.peek());
  const key = `${who} ${name}`;
  const [now, setNow] = useState<Now<Answer>>({ moves: [], turnId: 0 });
  const [error, setError] = useState<string>();
  const ending = useMemo(() => new AbortController(), []);

  async function ask(moves: string[], shown?: string) {
    const answer = await withRetries(ending.signal, async () => {
      const given = await judge(moves, ending.signal);
      asLearner(who, () => onAnswer?.(given));
      return given;
    });
    if (!answer) return;
    if (answer.state === "going") rememberInTab("attempt", { key, moves: answer.moves ?? moves });
    if (answer.state === "done") forgetAttempt();
    setNow(({ turnId }) => ({ answer, moves, turnId: turnId + 1, shown }));
  }

  useEffect(() => {
    const kept = recallInTab<Kept>("attempt");
    // After an upgrade, the moves may no longer fit.
    const asked =
      kept?.key === key && kept.moves.length ? ask(kept.moves).catch(() => ask([])) : ask([]);
    asked.catch((cause) => ending.signal.aborted || setError(codeOf(cause)));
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
