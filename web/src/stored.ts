import { effect, type Signal, signal } from "@preact/signals";
import { recall, remember } from "./storage";

/** A signal that starts from storage, is written back as it changes, and follows other tabs. */
export function stored<T extends boolean | number | string>(key: string, fallback: T): Signal<T> {
  const kept = signal(recall(key, fallback));
  effect(() => {
    if (kept.value !== recall(key, fallback)) remember(key, kept.value);
  });
  addEventListener("storage", () => {
    kept.value = recall(key, fallback);
  });
  return kept;
}
