// The build puts this in d3-transition's place, which saves 4 kB of the first load. d3-zoom only
// ever interrupts transitions here: the camera glides by itself, and a double tap does not zoom.
import { selection } from "d3-selection";

export function interrupt(): void {}

selection.prototype.interrupt = function (this: unknown) {
  return this;
};
