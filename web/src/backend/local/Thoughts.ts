import { codeOf } from "../refused";
import { sleep } from "../retry";
import type { Hint, Outcome } from "../schema";
import { think } from "./engines";
import { python } from "./python";
import { now } from "./rooms";

const RETRY_MS = 2000;

/** What the engines work out for a room's turn. It stops when the turn is no longer the same. */
export class Thoughts {
  /** A strong bot's, once it has been found. */
  botsMove: { move: string; turn_id: number } | undefined;

  private subject = "";
  private wanted = new AbortController();

  constructor(private readonly onMove: () => unknown) {}

  stop(): void {
    this.wanted.abort();
    this.botsMove = undefined;
  }

  /** After each step of the room. */
  follow({ state, view, awaits_move }: Outcome): void {
    const { turn_id, turn, seats } = view;
    const subject = JSON.stringify([turn_id, turn, seats[(turn ?? 0) - 1]?.level, awaits_move]);
    if (subject === this.subject) return;
    this.stop();
    [this.subject, this.wanted] = [subject, new AbortController()];
    if (awaits_move) void this.findMove(state, turn_id, this.wanted.signal);
  }

  /** Where the engines cannot be had, it is `normal`'s. */
  hint({ state }: Outcome): Promise<Hint> {
    return think<Hint>("hint", { state }, this.wanted.signal).catch((error) => {
      if (codeOf(error) === "stopped") throw error;
      return python("hint", { state });
    });
  }

  /** No weaker bot takes its place. The table says why it waits, and offers one. */
  private async findMove(state: string, turn_id: number, wanted: AbortSignal): Promise<void> {
    while (!wanted.aborted) {
      const move = await think<string>("bots_move", { state, now: now() }, wanted).catch(() => "");
      if (move && !wanted.aborted) {
        this.botsMove = { move, turn_id };
        return void this.onMove();
      }
      await sleep(RETRY_MS);
    }
  }
}
