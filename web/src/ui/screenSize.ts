import { signal } from "@preact/signals";

const measure = () => ({ width: innerWidth, height: innerHeight });

/** The window, in CSS pixels. */
export const screenSize = signal(measure());

addEventListener("resize", () => {
  screenSize.value = measure();
});
