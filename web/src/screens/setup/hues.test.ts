import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../lists";
import { huesByColour } from "./hues";

test("a colour that nobody chose for keeps its own hue unless that is taken", () => {
  expect(huesByColour([[1], [2], [3]], [3, 0, 0])).toEqual([3, 2, 1]);
  const twoEach = [1, 2].map((seat) => [seat, seat + 2]);
  expect(huesByColour(twoEach, [6, 4])).toEqual([6, 4, 3, 1]);
});

test("no two colours share a hue, and the first to choose one has it", () => {
  const choices = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(choices, (chosen) => {
      const colours = range(chosen.length).map((n) => [n + 1]);
      const hues = huesByColour(colours, chosen);
      expect(new Set(hues.filter((hue) => hue >= 1 && hue <= 6)).size).toBe(chosen.length);
      for (const hue of chosen.filter(Boolean)) expect(hues[chosen.indexOf(hue)]).toBe(hue);
    }),
  );
});
