import {
  chooseLearner,
  FIRST,
  findLearner,
  type Learner,
  learner,
  learnerNamed,
  learners,
  markOf,
  nameMark,
  sorted,
  sortedMarks,
} from "./learners";
import { allMarks, changeMarks, isMark, rewriteMarks } from "./marksKept";

export const MOST_LEARNERS = 6;
/** In UTF-8, which is 20 Korean syllables. More would not fit in a mark. */
const NAME_BYTES = 60;

/** Without what the server refuses in a seat's name: controls, and marks that reorder text. */
export function tidied(name: string): string {
  const spaced = name.normalize().replace(/\s+/g, " ");
  return spaced.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "").trim();
}

/** Why a new learner, or the one with this id, cannot have that name. */
export function nameFault(name: string, id?: string) {
  if (!name) return "empty";
  if (new TextEncoder().encode(name).length > NAME_BYTES) return "long";
  return (learnerNamed(name)?.id ?? id) === id ? undefined : "taken";
}

/** Ids sort by age: eight letters for the time, and three by chance. */
function newId(): string {
  const latest = Number.parseInt(learners.peek().at(-1)?.id.slice(0, 8) ?? "", 36) || 0;
  return Math.max(Date.now(), latest + 1).toString(36) + Math.random().toString(36).slice(2, 5);
}

const nameMarksOf = (id: string) =>
  allMarks.peek().filter((mark) => mark.startsWith(`learner ${id} `));

export function renameLearner(renamed: Learner): void {
  const mark = nameMark(renamed);
  changeMarks({ add: [mark], remove: nameMarksOf(renamed.id).filter((old) => old !== mark) });
}

/** Gives the new learner's id. */
export function addLearner(name: string): string {
  const id = newId();
  // A first learner with neither a name nor progress would otherwise leave the list.
  changeMarks({ add: [...learners.peek(), { id, name }].map(nameMark) });
  return id;
}

const wholeMarks = (id: string, own: string[] = []) => own.map((mark) => markOf(id, mark));

export function removeLearner(id: string): void {
  const progress = wholeMarks(id, sortedMarks.peek().own.get(id));
  changeMarks({ remove: [...progress, ...nameMarksOf(id)] });
}

/** Who here is that learner of another browser. Two first learners are one, unless names differ. */
function counterpart({ id, name }: Learner): string {
  const same = findLearner(id);
  if (id !== FIRST) return (same ?? learnerNamed(name))?.id ?? id;
  const isOther = name && same?.name;
  return learnerNamed(name)?.id ?? (isOther ? newId() : FIRST);
}

/** Adds a backup's marks, each to the learner that it belongs to. It renames nobody. */
export function adoptMarks(given: unknown[]): void {
  const theirs = sorted(given.filter(isMark));
  const add = theirs.common.filter((mark) => !mark.startsWith("learner "));
  for (const one of theirs.learners) {
    const id = counterpart(one);
    if (one.name && !findLearner(id)?.name) add.push(nameMark({ id, name: tidied(one.name) }));
    add.push(...wholeMarks(id, theirs.own.get(one.id)));
  }
  changeMarks({ add: add.filter(isMark) });
}

/**
 * For a browser that has just become another guest, whose first learner may be another child. If its
 * own has a name, they become one more learner there.
 */
export function setFirstLearnerApart(): void {
  const { name } = findLearner(FIRST) ?? {};
  if (!name) return;
  const [id, wasChosen] = [newId(), learner.peek() === FIRST];
  const own = sortedMarks.peek().own.get(FIRST) ?? [];
  const moved = new Set([...own, ...nameMarksOf(FIRST)]);
  const others = allMarks.peek().filter((mark) => !moved.has(mark));
  rewriteMarks([...others, nameMark({ id, name }), ...wholeMarks(id, own)]);
  if (wasChosen) chooseLearner(id);
}
