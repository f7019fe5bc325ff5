import type { Mistake, Step } from "../../../backend/schema";
import { prismWords } from "../text";
import { coachWords } from "./words";

/** The mover, and any rivals or partner that a mistake is about. */
export function coloursIn({ terms = {} }: Mistake): [mover: number, ...others: number[]] {
  return [
    Number(terms.colour),
    ...[terms.rival, terms.second, terms.partner].flatMap((one) => (one ? Number(one) : [])),
  ];
}

export function why(mistake: Mistake, _: Step, names = prismWords().colours): string {
  const [colour = "", other = "", second = ""] = coloursIn(mistake).map((one) => names[one - 1]);
  const { cells, better, space = 0 } = mistake.terms ?? {};
  const { kinds } = coachWords();
  const sentence = kinds[mistake.kind as keyof typeof kinds] ?? kinds.other;
  return sentence({
    colour,
    other,
    second,
    cells: Number(cells),
    better: Number(better),
    space: Number(space),
  });
}
