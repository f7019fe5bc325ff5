import { computed } from "@preact/signals";
import { findLearner, learner, markOf, sortedMarks } from "./learners";
import { changeMarks } from "./marksKept";

// A learner's progress is a list of marks: the address of each lesson that is done, each shape found
// in the lab, and those of the modules in `progress`.

export { shapeMark } from "./marksKept";

const marksOf = (id: string) => sortedMarks.value.own.get(id) ?? [];

/** The chosen learner's. */
export const marks = computed(() => marksOf(learner.value));

let acting: string | undefined;

/** Until `work` returns, the functions below are about that learner, and not the chosen one. */
export function asLearner<T>(id: string, work: () => T): T {
  const before = acting;
  acting = id;
  try {
    return work();
  } finally {
    acting = before;
  }
}

export const ownMarks = () => marksOf(acting ?? learner.value);

/** The words that follow these, in each mark that begins with them. */
export function marksUnder(words: string, among = ownMarks()): string[][] {
  const found = among.filter((mark) => mark.startsWith(`${words} `));
  return found.map((mark) => mark.slice(words.length + 1).split(" "));
}

/** A learner who has been removed earns nothing more. */
export function changeProgress({ add = [], remove = [] }: Record<string, string[]>): void {
  const id = acting ?? learner.peek();
  const whole = (some: string[]) => some.map((mark) => markOf(id, mark));
  if (findLearner(id)) changeMarks({ add: whole(add), remove: whole(remove) });
}
