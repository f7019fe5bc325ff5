import { signal } from "@preact/signals";
import { root } from "../../place";
import { recall, remember } from "../../storage";

const WISH = `keep ${root.pathname}`;

/** Whether the user wants the page kept on this device, or "" until they have said. */
export const keepingWish = () => recall<"yes" | "no" | "">(WISH, "");
export const setKeepingWish = (wish: "yes" | "no") => remember(WISH, wish);

/** Whether the browser has promised not to clear this site's storage when it is short of room. */
export const isPersistent = signal(false);

function note(granted: boolean): void {
  isPersistent.value = granted;
}

// A plain http address has no `navigator.storage`.
navigator.storage?.persisted?.().then(note, () => {});

export function askToPersist(): void {
  if (!isPersistent.peek()) navigator.storage?.persist?.().then(note, () => {});
}
