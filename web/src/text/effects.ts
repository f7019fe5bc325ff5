import type { Effect } from "../backend/schema";
import type { GameUi } from "../games/game";
import { words } from ".";

/** What a move does, as a list in one line. */
export function describe(game: GameUi, reasons: readonly Effect[], proved = false): string {
  const { hint } = words();
  const { effects, colours } = game.words();
  const parts = reasons.flatMap(
    ({ kind, count = 1, colour }) => effects[kind]?.(count, colours[(colour ?? 1) - 1] ?? "") ?? [],
  );
  return [...(proved ? [hint.proved] : []), ...parts].join(", ") || hint.bestFound;
}
