import { expect, test } from "vitest";
import type { Rule } from "./kinds";
import { kindOf, timeKinds, timeOf } from "./kinds";

test("each kind recognises its own rules", () => {
  for (const kind of timeKinds)
    for (const rule of [kind.initial, ...(kind.presets ?? [])])
      expect(kindOf(timeOf(rule))).toBe(kind);
  expect(kindOf(timeOf({ seconds: 60 }))).toBe(kindOf(timeOf({ seconds: 60, increment: 1 })));
});

test("an unknown clock is not taken for one with which it shares a field", () => {
  expect(kindOf(timeOf({ seconds: 60, delay: 5 } as Rule))).toBe(kindOf(timeOf(null)));
});
