import { stored } from "../../stored";

/** The lessons and puzzles that this browser has completed, by their address. */
export const completed = stored<Record<string, true>>("completed", {});

export function complete(address: string): void {
  completed.value = { ...completed.peek(), [address]: true };
}
