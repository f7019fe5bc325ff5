import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { why as en } from "./words/en-why";

const source = new URL("../../../../../src/hexhall/learn/prism/kinds.py", import.meta.url);
const kinds = [...readFileSync(source, "utf8").matchAll(/"(\w+)": MistakeKind\(".+", "(\w+)"\)/g)];

test("each kind of mistake has its sentence, and its count a label", () => {
  expect(Object.keys(en.kinds).sort()).toEqual(kinds.map(([, kind]) => kind).sort());
  for (const [, , count] of kinds) expect(Object.keys(en.counts)).toContain(count);
});
