// The first worker, which has the rules and the rooms. It answers at once.
import { signal } from "@preact/signals";
import { canRunPython } from "../browser";
import { Refused } from "../refused";
import { PythonWorker } from "./PythonWorker";

export { BUILD } from "./PythonWorker";

const worker = new PythonWorker("no_python");

export const { starting } = worker;
export const hasStarted = signal(false);

/** Resolves once Python can answer at once. */
export async function startPython(): Promise<void> {
  // Nothing is downloaded in vain. A page that is kept has run Python before.
  if (!canRunPython && !navigator.serviceWorker?.controller) throw new Refused("no_python");
  await worker.start();
  hasStarted.value = true;
}

/** One of the calls of `hexhall.local.calls`. Rejects with `Refused`. */
export async function python<T>(name: string, named: object = {}): Promise<T> {
  await startPython();
  return worker.call(name, named);
}
