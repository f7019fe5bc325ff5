// The build puts this in d3-interpolate's place, which with d3-color saves 5 kB of the first load.
// d3-zoom interpolates only in transitions, and the page has none: see board/noTransitions.ts.

export function interpolateZoom(): never {
  throw new Error("d3's transitions are left out of the page");
}
