import { signal } from "@preact/signals";
import { changeProgress, marksUnder } from "../backend/marks";

// Days count from 1 January 1970, by this device's calendar. A run of solved days is one mark,
// `daily GAME FIRST LAST`, so that years take little room. Runs from two devices may overlap.

const DAY_MS = 86_400_000;
/** A sleeping device's timers stop, so the calendar is looked at this often. */
const LOOK_MS = 30_000;
const GRACE_MS = 3_600_000;

type Run = [first: number, last: number];

function dayNow(agoMs = 0): number {
  const now = new Date(Date.now() - agoMs);
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export const today = signal(dayNow());
/** The earliest day whose puzzle may still be finished. It lags midnight by an hour. */
export const openDay = signal(dayNow(GRACE_MS));

export function readCalendar(): void {
  openDay.value = dayNow(GRACE_MS);
  today.value = dayNow();
}

setInterval(readCalendar, LOOK_MS);
document.addEventListener("visibilitychange", readCalendar);

export const dateOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);
const dayOf = (date = "") => Date.parse(date) / DAY_MS;

/** The runs of solved days in order, with overlapping and adjacent ones merged. */
function runsOf(game: string, ...more: Run[]): Run[] {
  const kept = marksUnder(`daily ${game}`).map(([a, b]): Run => [dayOf(a), dayOf(b)]);
  const runs: Run[] = [];
  const sound = [...kept, ...more].filter(([first, last]) => first <= last);
  for (const [first, last] of sound.sort(([a], [b]) => a - b)) {
    const before = runs.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else runs.push([first, last]);
  }
  return runs;
}

/** A streak lasts until the end of the day after its last. */
export function streakOf(game: string, day: number) {
  const runs = runsOf(game);
  const [first, last] = runs.find(([from, to]) => from <= day && to >= day - 1) ?? [1, 0];
  return {
    isSolved: last >= day && first <= day && runs.length > 0,
    days: last - first + 1,
    longest: Math.max(0, ...runs.map(([from, to]) => to - from + 1)),
  };
}

const notesOn = (game: string, day: number) => marksUnder(`try ${game} ${dateOf(day)}`).flat();

/** Today; but until its hour of grace ends, yesterday, if that puzzle was opened and is unsolved. */
export function dayInPlay(game: string): number {
  const day = openDay.value;
  return notesOn(game, day).length && !streakOf(game, day).isSolved ? day : today.value;
}

/** What a link to the daily puzzle says. */
export function dailyState(game: string) {
  const day = dayInPlay(game);
  const { isSolved, days } = streakOf(game, day);
  const state = isSolved ? "solvedToday" : day < today.value ? "stillOpen" : "newToday";
  return { isSolved, days, state } as const;
}

/** The notes of days that nobody can still be playing. */
function staleNotes(game: string, day: number): string[] {
  const stale = marksUnder(`try ${game}`).filter(([date]) => dayOf(date) < day - 1);
  return stale.map((note) => `try ${game} ${note.join(" ")}`);
}

export function noteOpened(game: string, day: number): void {
  if (streakOf(game, day).isSolved || notesOn(game, day).length) return;
  changeProgress({ add: [`try ${game} ${dateOf(day)} opened`], remove: staleNotes(game, day) });
}

/** How the day's puzzle has gone: the wrong moves, and whether an answer was shown. */
export function triesOf(game: string, day: number) {
  const notes = notesOn(game, day);
  return {
    slips: Math.max(0, ...notes.map(Number).filter(Boolean)),
    helped: notes.includes("shown"),
  };
}

export function noteTry(game: string, day: number, what: "slip" | "shown"): void {
  if (streakOf(game, day).isSolved) return;
  const [prefix, { slips }] = [`try ${game} ${dateOf(day)}`, triesOf(game, day)];
  const [add, remove] = what === "slip" ? [slips + 1, slips] : [what, ""];
  changeProgress({ add: [`${prefix} ${add}`], remove: [`${prefix} ${remove}`] });
}

export function noteSolved(game: string, day: number): void {
  const add = runsOf(game, [day, day]).map((run) => `daily ${game} ${run.map(dateOf).join(" ")}`);
  const runs = marksUnder(`daily ${game}`).map((run) => `daily ${game} ${run.join(" ")}`);
  const remove = [...runs.filter((mark) => !add.includes(mark)), ...staleNotes(game, day)];
  changeProgress({ add, remove });
}
