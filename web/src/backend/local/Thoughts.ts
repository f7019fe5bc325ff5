import { codeOf } from "../refused";
import { sleep } from "../retry";
import type { Hint, Outcome } from "../schema";
import { ownEngines, startEngines, think, thinkIfNeeded } from "./engines";
import { PythonWorker } from "./PythonWorker";
import { python } from "./python";
import { now } from "./rooms";

const RETRY_MS = 2000;
const LONGEST_WAIT_SECONDS = 15;
/** A tap that had to wait this long for a bot would be noticed. */
const SLOW_MS = 200;

/** What the bots work out for a room's turn. It stops when the turn is no longer the same. */
export class Thoughts {
  /** A bot's, once it has been found. */
  botsMove: { move: string; turn_id: number } | undefined;

  private subject = "";
  private wanted = new AbortController();
  /** For the bots that need no engines, once they have proved too slow for the rooms' worker. */
  private readonly spare = new PythonWorker("no_python");
  private isSpareReady = false;
  private isClosed = false;

  constructor(private readonly onMove: () => unknown) {}

  close(): void {
    this.isClosed = true;
    this.wanted.abort();
    this.spare.end();
  }

  /** After each step of the room. */
  follow({ state, view, awaits_move }: Outcome): void {
    const { turn_id, turn, seats } = view;
    const subject = JSON.stringify([turn_id, turn, seats[(turn ?? 0) - 1]?.level, awaits_move]);
    if (subject === this.subject) return;
    this.wanted.abort();
    this.botsMove = undefined;
    [this.subject, this.wanted] = [subject, new AbortController()];
    if (awaits_move) void this.findMove(state, turn_id, this.wanted.signal);
  }

  /** It is `normal`'s if the engines cannot be had, or would cost too much of the turn's time. */
  async hint({ state, view: { seconds_left } }: Outcome): Promise<Hint> {
    const wanted = this.wanted.signal;
    const patienceMs = ownEngines.failure.peek()
      ? 0
      : seconds_left && 1000 * Math.min(seconds_left / 4, LONGEST_WAIT_SECONDS);
    const late = patienceMs === null ? [] : [sleep(patienceMs).then(() => false)];
    try {
      if (await Promise.race([startEngines().then(() => true), ...late]))
        return await think<Hint>("hint", { state }, wanted);
    } catch (error) {
      if (codeOf(error) === "stopped") throw error;
    }
    return this.plain<Hint>("hint", { state });
  }

  private readonly plain: typeof python = async <T>(name: string, named: object = {}) => {
    if (this.isSpareReady) return this.spare.start().then(() => this.spare.call<T>(name, named));
    const began = performance.now();
    const answer = await python<T>(name, named);
    if (performance.now() - began > SLOW_MS && !this.isClosed) void this.startSpare();
    return answer;
  };

  private async startSpare(): Promise<void> {
    this.isSpareReady = await this.spare.start().then(
      () => true,
      () => false,
    );
  }

  /** No weaker bot takes its place. The table says why it waits, and offers one. */
  private async findMove(state: string, turn_id: number, wanted: AbortSignal): Promise<void> {
    while (!wanted.aborted) {
      const move = await thinkIfNeeded<string>(
        this.plain,
        "bots_move",
        { state, now: now() },
        wanted,
      ).catch(() => "");
      if (move && !wanted.aborted) {
        this.botsMove = { move, turn_id };
        return void this.onMove();
      }
      await sleep(RETRY_MS);
    }
  }
}
