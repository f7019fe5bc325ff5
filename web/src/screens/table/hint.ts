import { useState } from "preact/hooks";
import type { Suggestion } from "../../board/turn";
import { api } from "../../net/guest";
import type { Hint, RoomView } from "../../net/schema";
import { describe } from "../../text/effects";
import { attempt } from "../../ui/toast";

/** The hint for this turn, if one has been taken, and the way to take one unless that is under way. */
export function useHint(view: RoomView): [Suggestion | undefined, (() => void) | undefined] {
  const [taken, setTaken] = useState<{ turnId: number; hint: Hint }>();
  const [asking, setAsking] = useState(false);

  async function take() {
    setAsking(true);
    const asked = api<Hint>("POST", `rooms/${view.code}/hint`);
    await attempt(asked.then((hint) => setTaken({ turnId: view.turn_id, hint })));
    setAsking(false);
  }

  const hint = taken?.turnId === view.turn_id ? taken.hint : undefined;
  const why = hint && describe(hint.reasons, hint.proved_win);
  return [hint && { move: hint.move, why: why ?? "", source: hint }, asking ? undefined : take];
}
