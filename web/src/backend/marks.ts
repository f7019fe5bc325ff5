import { signal } from "@preact/signals";
import { recall, remember } from "../storage";
import type { Backend } from ".";
import { Refused } from "./refused";

// Progress is a list of marks: the address of each lesson that is done, each shape found in the lab,
// and those of the modules in `progress`. A change is always made to what storage holds now, so tabs
// lose nothing.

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

export const marks = signal(read().marks);

/** The words that follow these, in each mark that begins with them. */
export function marksUnder(words: string): string[][] {
  const found = marks.value.filter((mark) => mark.startsWith(`${words} `));
  return found.map((mark) => mark.slice(words.length + 1).split(" "));
}

function write(kept: Kept): void {
  remember("progress", kept);
  for (const key of ["completed", "shapes"]) remember(key, {});
  marks.value = kept.marks;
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

export function changeProgress({ add = [], remove = [] }: Record<string, string[]>): void {
  const kept = read();
  write({
    marks: [...new Set([...without(kept.marks, remove), ...add])],
    removed: [...without(kept.removed, add), ...remove.filter((mark) => kept.marks.includes(mark))],
  });
  void syncProgress();
}

export function keepProgressWith(keeper: Backend): void {
  backend = keeper;
  addEventListener("storage", () => {
    marks.value = read().marks;
  });
  document.addEventListener("visibilitychange", () => document.hidden || syncProgress());
  keeper.server.subscribe((status) => status === "there" && syncProgress());
}
