import type { Effect } from "../backend/schema";
import { words } from ".";

/** What a move does, as a list in one line. */
export function describe(reasons: readonly Effect[], proved = false): string {
  const { effects, prism, hint } = words();
  const parts = reasons.map(({ kind, count = 1, colour }) =>
    effects[kind](count, prism.colours[(colour ?? 1) - 1] ?? ""),
  );
  return [...(proved ? [hint.proved] : []), ...parts].join(", ") || hint.bestFound;
}
