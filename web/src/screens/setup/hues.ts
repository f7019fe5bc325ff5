// The hues that people choose in set-up. They are kept by seat, as the names are, and 0 is no choice.

import { range } from "../../lists";
import { recall, remember } from "../../storage";

const MOST = 6;

export function recallHues(): number[] {
  const kept = recall<unknown[]>("hues", []);
  return range(MOST).map((seat) => range(MOST + 1).find((hue) => hue === kept[seat]) ?? 0);
}

/** Gives the seat that hue. Whoever had chosen it gets the one that the seat `had`. */
export function chooseHue(seat: number, hue: number, had: number): void {
  remember(
    "hues",
    recallHues().map((was, n) => (n + 1 === seat ? hue : was === hue ? had : was)),
  );
}

/**
 * Each colour's hue, given each seat's colours and choice. A colour that nobody chose for has its
 * own hue, or else a spare one.
 */
export function huesByColour(colours: number[][], chosen: number[]): number[] {
  const hues = colours.flat().map(() => 0);
  const give = (colour: number, hue: number) => {
    if (!hues[colour - 1] && !hues.includes(hue)) hues[colour - 1] = hue;
  };
  for (const [seat, [first = 1]] of colours.entries()) give(first, chosen[seat] ?? 0);
  for (const colour of colours.flat()) give(colour, colour);
  for (const colour of colours.flat()) for (const spare of range(MOST)) give(colour, spare + 1);
  return hues;
}
