import { useRef, useState } from "preact/hooks";
import type { Hint } from "../../backend/schema";
import type { Suggestion } from "../../board/play";
import { describe } from "../../games/effects";
import { seatName } from "../../text/names";
import { attempt } from "../../ui/toast";
import type { InRoom } from "../inRoom";

interface Hinting {
  /** This turn's hint, if one was taken. */
  suggestion?: Suggestion;
  isAwaited: boolean;
  take(): void;
  /** Stops waiting, so that the answer does not replace what has been chosen since. */
  giveUp(): void;
}

export function useHint({ connection, view, game }: InRoom): Hinting {
  const [taken, setTaken] = useState<{ turnId: number; hint: Hint }>();
  const [awaitedTurn, setAwaitedTurn] = useState<number>();
  const awaited = useRef<Promise<Hint>>(null);

  function giveUp() {
    awaited.current = null;
    setAwaitedTurn(undefined);
  }

  async function take() {
    const asked = connection.hint();
    awaited.current = asked;
    setAwaitedTurn(view.turn_id);
    await attempt(
      asked.then((hint) => awaited.current === asked && setTaken({ turnId: view.turn_id, hint })),
    );
    if (awaited.current === asked) giveUp();
  }

  const hint = taken?.turnId === view.turn_id ? taken.hint : undefined;
  const ownerOf = (colour: number) => seatName(view, game.owners(view.board)[colour - 1] ?? 0);
  const why = hint && describe(game, hint.reasons, ownerOf, hint.proved_win);
  const suggestion = hint && { ...hint, why: why ?? "", source: hint };
  return { suggestion, isAwaited: awaitedTurn === view.turn_id, take, giveUp };
}
