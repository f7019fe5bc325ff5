import { count, does } from "../../../../text/en-grammar";
import { why } from "./en-why";

export default {
  ...why,
  nextPiece: (name: string) => `${does(name, "play")} here next.`,
  lead: (name: string, cells: number) => `${name}: about ${count(cells, "cell")} ahead.`,
  winsBy: (name: string, cells: number) =>
    `${name}: a win by ${count(cells, "cell")} with perfect play.`,
  ties: "A tie for first with perfect play.",
  level: "The lead is about even.",
  slight: "No one move cost much: the game slipped away a few cells at a time.",
  cost: (name: string, cells: number) => `${name} lost about ${count(cells, "cell")} by this move.`,
};
