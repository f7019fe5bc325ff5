import { chooseLearner, type Learner, learnerNamed, learners } from "../../backend/learners";
import { words } from "../../text";
import { toldApart } from "../../text/names";
import { recallNames, rememberName } from "../setup/plan";

export const areSeveral = () => learners.value.length > 1;

/** What to call a learner. Two devices may each have added the same name. */
export function learnerName(id: string): string {
  const names = learners.value.map(({ name }) => name || words().learners.unnamed);
  const at = learners.value.findIndex((one) => one.id === id);
  return toldApart(names, (index) => index + 1)[at] ?? "";
}

/** A game counts for the name in its seat, so set-up's first seat gets this learner's. */
export function choose({ id, name }: Learner): void {
  chooseLearner(id);
  const seated = recallNames();
  const [first = ""] = seated;
  const at = seated.findIndex((one) => learnerNamed(one)?.id === id);
  if (at > 0) rememberName(at + 1, first);
  if (name || learnerNamed(first)) rememberName(1, name);
}
