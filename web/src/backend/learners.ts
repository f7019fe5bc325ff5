import { computed, signal } from "@preact/signals";
import { recall, recallInTab, remember, rememberInTab } from "../storage";
import { allMarks } from "./marksKept";

// Several children can learn as one guest. `learner ID NAME` names each, and their marks begin with
// `@ID`. The first learner's marks have no such word, so someone who learns alone needs neither.

export const FIRST = "0";
/** These marks are about the guest's learners or games, and are no learner's progress. */
const COMMON = /^(learner|played|analysed) /;

export interface Learner {
  id: string;
  /** The first learner may have none. */
  name: string;
}

/** Marks are ASCII, so a name is in base 64. */
export const nameMark = ({ id, name }: Learner) =>
  `learner ${id} ${btoa(String.fromCharCode(...new TextEncoder().encode(name)))}`;

function decoded(name: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(name), (byte) => byte.charCodeAt(0)));
  } catch {
    return "";
  }
}

export const markOf = (id: string, mark: string) => (id === FIRST ? mark : `@${id} ${mark}`);

/** Parts a guest's marks: each learner's own, the common ones, and the learners, oldest first. */
export function sorted(marks: string[]) {
  const [own, names] = [new Map<string, string[]>(), new Map<string, string>()];
  const common: string[] = [];
  for (const mark of marks) {
    const [, named, name = ""] = /^learner (\w{1,11}) (\S*)$/.exec(mark) ?? [];
    const [prefix = "", id = FIRST] = /^@(\w+) /.exec(mark) ?? [];
    if (named) names.set(named, decoded(name));
    if (COMMON.test(mark)) common.push(mark);
    else if (!own.get(id)?.push(mark.slice(prefix.length)))
      own.set(id, [mark.slice(prefix.length)]);
  }
  if (!names.has(FIRST) && (own.has(FIRST) || !names.size)) names.set(FIRST, "");
  const learners = [...names.keys()]
    .sort()
    .map((id): Learner => ({ id, name: names.get(id) ?? "" }));
  return { own, common, learners };
}

export const sortedMarks = computed(() => sorted(allMarks.value));
export const learners = computed(() => sortedMarks.value.learners);

export const findLearner = (id: string) => learners.value.find((one) => one.id === id);

/** A tab keeps its own choice, so that no other changes whose puzzle is on its screen. */
const chosen = signal(recallInTab<string>("learner") ?? recall("learner", FIRST));
rememberInTab("learner", chosen.peek());

/** The id of the learner whose progress this tab shows. */
export const learner = computed(
  () => (findLearner(chosen.value) ?? learners.value[0])?.id ?? FIRST,
);

/** A new tab begins with the choice that was made last. */
export function chooseLearner(id: string): void {
  rememberInTab("learner", id);
  remember("learner", id);
  chosen.value = id;
}

const plain = (name: string) => name.normalize().replace(/\s/g, "").toLowerCase();

/** Case and spaces do not count. */
export const isSameName = (one: string, other: string) => one !== "" && plain(one) === plain(other);

export const learnerNamed = (name: string) =>
  learners.value.find((one) => isSameName(one.name, name));
