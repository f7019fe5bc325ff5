// The second worker, which has the engines. It thinks about one thing at a time, while the page is
// in sight.
import { signal } from "@preact/signals";
import type { OwnEngines } from "..";
import { codeOf, Refused } from "../refused";
import { PythonWorker } from "./PythonWorker";
import { type python, startPython } from "./python";

/** WebAssembly never gives memory back, so a worker that has taken more is replaced. */
const MOST_BYTES = 170e6;
const MOST_CRASHES = 2;

const worker = new PythonWorker("no_engines");
const failure = signal<OwnEngines["failure"]["value"]>(null);

let queue: Promise<unknown> = Promise.resolve();
let crashes = 0;
let neverRevoked: string | undefined;

/** A busy worker gets no message. But it can read a blob, until the page revokes its address. */
const newSign = () => URL.createObjectURL(new Blob(["wanted"]));

/** Resolves once they can answer. Rejects with `Refused`. */
export async function startEngines(): Promise<void> {
  if (failure.peek() === "no_engines") throw new Refused("no_engines");
  try {
    await startPython();
    neverRevoked ??= newSign();
    await worker.start({ sign: neverRevoked });
    failure.value = null;
  } catch (error) {
    failure.value = codeOf(error) === "not_fetched" ? "not_fetched" : "no_engines";
    throw new Refused(failure.value, { error: failure.value, message: "", cause: "engines" });
  }
}

export const ownEngines: OwnEngines = {
  starting: worker.starting,
  failure,
  start: () => void startEngines().catch(() => {}),
};

/** Resolves when the page is hidden or shown, or when the work is no longer wanted. */
function nextChange(wanted: AbortSignal, ending: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { signal: ending });
    wanted.addEventListener("abort", resolve, { signal: ending });
  });
}

/** Undefined if it has to be tried again. */
async function attempt<T>(name: string, named: object, wanted: AbortSignal) {
  const ending = new AbortController();
  const sign = newSign();
  const change = nextChange(wanted, ending.signal).then(() => URL.revokeObjectURL(sign));
  try {
    if (document.hidden) return void (await change);
    const answer = await worker.call<T>(name, named, sign);
    crashes = 0;
    return { answer };
  } catch (error) {
    if (!["stopped", "unknown"].includes(codeOf(error))) throw error;
    if (codeOf(error) === "unknown" && ++crashes >= MOST_CRASHES) failure.value = "no_engines";
    return undefined;
  } finally {
    ending.abort();
    URL.revokeObjectURL(sign);
    if (worker.memory > MOST_BYTES) worker.end();
  }
}

/** One of the calls of `hexhall.local.thinking`. Rejects with `Refused`, and `stopped` is a code. */
export function think<T>(
  name: string,
  named: object,
  wanted = new AbortController().signal,
): Promise<T> {
  const thought = queue.then(async () => {
    while (!wanted.aborted) {
      await startEngines();
      const found = !wanted.aborted && (await attempt<T>(name, named, wanted));
      if (found) return found.answer;
    }
    throw new Refused("stopped");
  });
  queue = thought.catch(() => {});
  return thought;
}

/** The answer of a worker that has no engines, unless it finds that they are needed. */
export function thinkIfNeeded<T>(
  plain: typeof python,
  name: string,
  named: object,
  wanted?: AbortSignal,
): Promise<T> {
  return plain<T>(name, named).catch((error) => {
    if (codeOf(error) !== "needs_engines") throw error;
    return think<T>(name, named, wanted);
  });
}
