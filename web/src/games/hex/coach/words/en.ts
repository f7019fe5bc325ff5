import { does, whose } from "../../../../text/en-grammar";
import { key, why } from "./en-why";

/** A move is a cell, or null for the swap. */
const by = (move: string | null) => (move ? `with ${move}` : "by swapping");

export default {
  swapsNext: (name: string) => `${does(name, "swap")} next.`,
  nextUp: (name: string, move: string) => `${does(name, "play")} ${move} next.`,
  winning: (name: string) => `${name}: a win with perfect play.`,
  chance: (name: string, percent: number) => `${name}: about ${percent}% to win.`,
  threw: (name: string, move: string | null) =>
    `${name} could have forced a win, but threw it away ${by(move)}.`,
  fell: (name: string, move: string | null, from: number, to: number) =>
    `${whose(name)} chance fell from ${from}% to ${to}% ${by(move)}.`,
  /** A game that is not surely lost is nearly so. */
  wasLost: (isSure: boolean): string =>
    isSure
      ? "The other side could already force a win, but this made it easy."
      : "The game was already nearly lost, and this made it easy.",
  holdsOut: (cell: string) => `${cell} puts up more of a fight.`,
  better: (cell: string) => `Better was ${cell}.`,
  headStart: (colour: string) =>
    `${colour} was far ahead from the start: moving first is worth that much.`,
  spare: "A sure way has spare cells, shaded: a block on one is answered on another.",
  takeFirst: (cell: string) => `Better was to take ${cell} first.`,
  betterToSwap: "Swapping was better.",
  why,
  key,
};
