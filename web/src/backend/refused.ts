import type { Refusal } from "./schema";

/** A backend's refusal. The code is `offline` if no answer came. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    readonly details?: Refusal,
  ) {
    super(details?.message);
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Refused ? error.code : "unknown";
}
