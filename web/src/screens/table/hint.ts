import { useState } from "preact/hooks";
import type { Hint } from "../../backend/schema";
import type { Suggestion } from "../../board/play";
import { describe } from "../../text/effects";
import { seatName } from "../../text/names";
import { attempt } from "../../ui/toast";
import type { InRoom } from "../inRoom";

/** This turn's hint if one was taken, and a function that takes one, unless one is on its way. */
export function useHint({
  connection,
  view,
  game,
}: InRoom): [Suggestion | undefined, (() => void) | undefined] {
  const [taken, setTaken] = useState<{ turnId: number; hint: Hint }>();
  const [asking, setAsking] = useState(false);

  async function take() {
    setAsking(true);
    const asked = connection.hint();
    await attempt(asked.then((hint) => setTaken({ turnId: view.turn_id, hint })));
    setAsking(false);
  }

  const hint = taken?.turnId === view.turn_id ? taken.hint : undefined;
  const ownerOf = (colour: number) => seatName(view, game.owners(view.board)[colour - 1] ?? 0);
  const why = hint && describe(game, hint.reasons, ownerOf, hint.proved_win);
  return [hint && { move: hint.move, why: why ?? "", source: hint }, asking ? undefined : take];
}
