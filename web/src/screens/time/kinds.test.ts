import { expect, test } from "vitest";
import { Browser } from "../../../testing/browser";

function opened() {
  new Browser().newTab();
  return import("./kinds");
}

test("each kind recognises its own rules", async () => {
  const { kindOf, timeKinds, timeOf } = await opened();
  for (const kind of timeKinds)
    for (const rule of [kind.initial, ...(kind.presets ?? [])])
      expect(kindOf(timeOf(rule))).toBe(kind);
  expect(kindOf(timeOf({ seconds: 60 }))).toBe(kindOf(timeOf({ seconds: 60, increment: 1 })));
});

test("an unknown clock is not taken for one with which it shares a field", async () => {
  const { kindOf, timeOf } = await opened();
  expect(kindOf(timeOf({ seconds: 60, delay: 5 }))).toBe(kindOf(timeOf(null)));
});
