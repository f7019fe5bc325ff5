import { signal } from "@preact/signals";

/** Whether the page was last worked by keys, so that its prompts can name keys and not taps. */
export const usesKeys = signal(false);

addEventListener(
  "keydown",
  ({ target, ctrlKey, metaKey, altKey }) => {
    // A phone's own keyboard sends keys too, but only to fields.
    const isTyping = target instanceof Element && target.matches("[type=text], textarea");
    if (!(isTyping || ctrlKey || metaKey || altKey)) usesKeys.value = true;
  },
  { capture: true },
);

addEventListener(
  "pointerdown",
  () => {
    usesKeys.value = false;
  },
  { capture: true },
);

/** A prompt as it is put to a finger or a mouse, and to a keyboard. */
export function forInput([tapping, keying]: readonly string[]): string {
  return (usesKeys.value ? keying : tapping) ?? "";
}
