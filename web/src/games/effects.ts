import type { Effect } from "../backend/schema";
import { words } from "../text";
import type { GameUi } from "./game";

/** What a move does, as a list in one line. What it does to one person's colours is added up. */
export function describe(
  game: GameUi,
  reasons: readonly Effect[],
  ownerOf: (colour: number) => string,
  proved = false,
): string {
  const { hint } = words();
  const totals = new Map<string, { kind: Effect["kind"]; whose: string; count: number }>();
  for (const { kind, count = 1, colour } of reasons) {
    const whose = colour ? ownerOf(colour) : "";
    totals.set(kind + whose, {
      kind,
      whose,
      count: count + (totals.get(kind + whose)?.count ?? 0),
    });
  }
  const { effects } = game.words();
  const parts = [...totals.values()].flatMap(
    ({ kind, whose, count }) => effects[kind]?.(count, whose) ?? [],
  );
  return [...(proved ? [hint.proved] : []), ...parts].join(", ") || hint.bestFound;
}
