import { effect, type Signal, signal } from "@preact/signals";
import { recall, remember } from "./storage";

/** A signal that starts from storage, and is written back each time it changes. */
export function stored<T>(key: string, fallback: T): Signal<T> {
  const kept = signal(recall(key, fallback));
  let loaded = false;
  effect(() => {
    const { value } = kept;
    if (loaded) remember(key, value);
    loaded = true;
  });
  return kept;
}
