import { FIRST, learner, learnerNamed, learners, sortedMarks } from "../backend/learners";
import { asLearner, marksUnder } from "../backend/marks";
import { changeMarks } from "../backend/marksKept";
import type { RoomView } from "../backend/schema";

// What the page knows of a game and its room does not: `analysed GAME_ID`, and `played KEY LEARNER`.

/** How many marks of each kind are kept, the latest games first. */
const KEPT = { analysed: 50, played: 100 };
/** A mark holds 100 characters, which five rivals and a whole id would pass. */
const ID_LENGTH = 12;

const notes = (kind: keyof typeof KEPT) => marksUnder(kind, sortedMarks.value.common);

function note(kind: keyof typeof KEPT, key: string, ...rest: string[]): void {
  const markFor = (words: string[]) => [kind, ...words].join(" ");
  const [all, mark] = [notes(kind), markFor([key, ...rest])];
  const kept = all.filter(([other]) => other !== key).slice(1 - KEPT[kind]);
  const remove = all.filter((one) => !kept.includes(one)).map(markFor);
  changeMarks({ add: [mark], remove: remove.filter((old) => old !== mark) });
}

const fullId = ({ game_id, so_far }: RoomView) => game_id ?? so_far?.game_id;

/** As in its `rated` mark. */
export const idOf = (view: RoomView) => fullId(view)?.slice(0, ID_LENGTH);

/** Notes that a game in progress was opened on the analysis board. */
export function noteAnalysed({ so_far }: RoomView): void {
  if (so_far) note("analysed", so_far.game_id);
}

export const wasAnalysed = (view: RoomView) =>
  notes("analysed").some(([id]) => id === fullId(view));

/** An online game has no id until it ends, so its room stands for it. */
const keyOf = (view: RoomView) => (view.online ? view.code : idOf(view)) ?? "";

const notedFor = (view: RoomView) => notes("played").find(([key]) => key === keyOf(view))?.[1];

function namedIn({ seats, players }: RoomView): string | undefined {
  const me = (players.length ? players : seats).find(({ mine, kind }) => mine && kind === "person");
  return learnerNamed(me?.name ?? "")?.id;
}

/** Notes who begins a game alone against bots. The first learner alone needs no note. */
export function noteBegun(view: RoomView): void {
  if (view.phase !== "playing" || view.moves.length >= view.seats.length) return;
  const people = view.seats.filter(({ kind }) => kind === "person");
  const isSolo = people.length === 1 && people[0]?.mine;
  const isPlain = learners.value.every(({ id }) => id === FIRST);
  const noted = notedFor(view);
  if (!isSolo || (noted ? !view.online : isPlain)) return;
  note("played", keyOf(view), namedIn(view) ?? learner.value);
}

/**
 * The learner for whom a game against bots counts: whoever has it in their rating already, or has the
 * seat's name, or was chosen as it began. They may have been removed since.
 */
export function playerOf(view: RoomView): string {
  const hasIt = () => marksUnder("rated").some(([, , id]) => id === idOf(view));
  const rated = learners.value.find(({ id }) => asLearner(id, hasIt));
  return rated?.id ?? namedIn(view) ?? notedFor(view) ?? FIRST;
}
