export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The item with the lowest score. Of equal ones, the first. */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: [T, number] | undefined;
  for (const item of items) {
    const scored = score(item);
    if (!best || scored < best[1] - 1e-9) best = [item, scored];
  }
  return best?.[0];
}
