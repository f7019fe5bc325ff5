import { does, whose, YOU } from "../../../../text/en-grammar";
import { key, why } from "./en-why";

/** A move is a cell, or null for the swap. */
const by = (move: string | null) => (move ? `with ${move}` : "by swapping");

export default {
  swapsNext: (name: string) => `${does(name, "swap")} next.`,
  nextUp: (name: string, move: string) => `${does(name, "play")} ${move} next.`,
  winning: (name: string) => `${name}: a win with perfect play.`,
  chance: (name: string, percent: number) => `${name}: about ${percent}% to win.`,
  threw: (name: string, move: string | null) => `${name} threw away a sure win ${by(move)}.`,
  fell: (name: string, move: string | null, from: number, to: number) =>
    `${whose(name)} chance fell from ${from}% to ${to}% ${by(move)}.`,
  wasBehind: (name: string, move: string | null) =>
    `${name} ${name === YOU ? "were" : "was"} already behind, and made it harder ${by(move)}.`,
  better: (cell: string) => `Better was ${cell}.`,
  betterToSwap: "Swapping was better.",
  why,
  key,
};
