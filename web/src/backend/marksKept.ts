import { signal } from "@preact/signals";
import { recall, remember } from "../storage";
import type { Backend } from ".";
import { Refused } from "./refused";

// All of a guest's marks, in this browser and on the server. A change is always made to what storage
// holds now, so tabs lose nothing.

/** The server holds 30,000. The rest is room for what is on its way from other devices. */
const MOST_MARKS = 29_900;

/** Whether the server would take it. */
export const isMark = (mark: unknown): mark is string =>
  typeof mark === "string" && /^[ -~]{1,100}$/.test(mark);

interface Kept {
  marks: string[];
  /** Marks that were taken away, and that the backend has yet to hear of. */
  removed: string[];
}

export function shapeMark(cells: unknown): string {
  return `shape ${JSON.stringify(cells)}`;
}

/** The first release kept lessons under `completed` and finds under `shapes`. They count too. */
function read(): Kept {
  const { marks = [], removed = [] } = recall<Partial<Kept>>("progress", {});
  const shapes = Object.values(recall<Record<string, unknown[]>>("shapes", {})).flat();
  const earlier = [...Object.keys(recall("completed", {})), ...shapes.map(shapeMark)];
  const all = [...marks, ...earlier].filter((mark) => typeof mark === "string");
  return { marks: [...new Set(all)], removed };
}

export const allMarks = signal(read().marks);

function write(kept: Kept): void {
  remember("progress", kept);
  for (const key of ["completed", "shapes"]) remember(key, {});
  allMarks.value = kept.marks;
}

function without(all: string[], some: string[]): string[] {
  const gone = new Set(some);
  return all.filter((mark) => !gone.has(mark));
}

let backend: Backend | undefined;
let exchanges = Promise.resolve();

async function exchange(): Promise<void> {
  const sent = read();
  const merged = await backend?.devices?.mergeProgress(sent.marks, sent.removed);
  if (!merged) return;
  const now = read();
  const removed = without(now.removed, sent.removed);
  const all = new Set([...merged, ...without(now.marks, sent.marks)]);
  write({ marks: without([...all], removed), removed });
}

/** Merges this browser's progress with that of the guest's other devices, if it can. */
export function syncProgress(): Promise<void> {
  exchanges = exchanges.then(exchange).catch((error) => {
    if (!(error instanceof Refused)) console.error(error);
  });
  return exchanges;
}

/**
 * What must go if there are too many. Only missed puzzles and rated games do, since the old ones have
 * faded from a level: always the oldest of the longest list.
 */
function surplus(marks: string[]): string[] {
  if (marks.length <= MOST_MARKS) return [];
  const newer = new Map<string, number>();
  const aged = [...marks].reverse().flatMap((mark) => {
    const [list] = /^(@\w+ )?(missed|rated \w+ \d+) /.exec(mark) ?? [];
    if (!list) return [];
    const age = newer.get(list) ?? 0;
    newer.set(list, age + 1);
    return { mark, age };
  });
  const oldest = aged.sort((a, b) => b.age - a.age).slice(0, marks.length - MOST_MARKS);
  return oldest.map(({ mark }) => mark);
}

export function changeMarks({ add = [], remove = [] }: Record<string, string[]>): void {
  const kept = read();
  const wanted = [...new Set([...without(kept.marks, remove), ...add])];
  const [extra, had] = [surplus(wanted), new Set(kept.marks)];
  write({
    marks: without(wanted, extra),
    removed: [
      ...without(kept.removed, add),
      ...[...remove, ...extra].filter((one) => had.has(one)),
    ],
  });
  void syncProgress();
}

/** Replaces this browser's marks, and asks the server to take none away. */
export function rewriteMarks(marks: string[]): void {
  write({ marks, removed: [] });
}

export function keepProgressWith(keeper: Backend): void {
  backend = keeper;
  addEventListener("storage", () => {
    allMarks.value = read().marks;
  });
  document.addEventListener("visibilitychange", () => document.hidden || syncProgress());
  keeper.server.subscribe((status) => status === "there" && syncProgress());
}
