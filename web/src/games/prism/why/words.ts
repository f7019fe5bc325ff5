import type { Mistake } from "../../../backend/schema";
import { language } from "../../../text/catalogue";
import { prismWords } from "../text";
import { en } from "./en";
import { ko } from "./ko";

export const whyWords = () => ({ en, ko })[language.value];

/** The mover, and the rival or the partner that a mistake is about, or 0. */
export function coloursIn({ terms = {} }: Mistake): [mover: number, other: number] {
  return [Number(terms.colour), Number(terms.rival ?? terms.partner ?? 0)];
}

export function why(mistake: Mistake): string {
  const [colour = "", other = ""] = coloursIn(mistake).map((one) => prismWords().colours[one - 1]);
  const { cells, better } = mistake.terms ?? {};
  const { kinds } = whyWords();
  const sentence = kinds[mistake.kind as keyof typeof kinds] ?? kinds.other;
  return sentence({ colour, other, cells: Number(cells), better: Number(better) });
}
