import { batch, signal } from "@preact/signals";
import { drawn } from "../../frame";
import { forget, recall, remember } from "../../storage";
import type { Command, RoomConnection } from "..";
import { codeOf, Refused } from "../refused";
import type { Hint, Link, Outcome, RoomView } from "../schema";
import { ownEngines } from "./engines";
import { BUILD } from "./python";
import { changes, now, savedRoom, sleptKey, step } from "./rooms";
import { Thoughts } from "./Thoughts";

const RETRY_MS = 2000;
/** A timer that fires this late has been asleep, with the device. */
const ASLEEP_AFTER_SECONDS = 3;
const FINAL = ["no_such_room", "damaged_here", "saved_by_newer", "no_python"];

/** A room of this device's. As on a server, it is awake only while its page is in sight. */
export class LocalRoom implements RoomConnection {
  readonly view = signal<RoomView | null>(null);
  readonly trouble = signal<string | null>(null);
  readonly barred = signal<string | null>(null);
  receivedAt = 0;

  private readonly ending = new AbortController();
  private readonly thoughts = new Thoughts(() => this.go("look"));
  /** Unset while it sleeps. It wakes with its next step, so Python's start costs nobody time. */
  private awakeSince: number | undefined;
  private timer = 0;

  constructor(private readonly code: string) {
    const { signal } = this.ending;
    const heard = ({ data }: MessageEvent) => data === code && this.go("look");
    changes.addEventListener("message", heard, { signal });
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? this.sleep() : this.wake()),
      { signal },
    );
    addEventListener("pagehide", () => this.sleep(), { signal });
    void this.open();
  }

  close(): void {
    this.sleep();
    this.thoughts.close();
    this.ending.abort();
  }

  async send(command: Command): Promise<void> {
    await this.take("obey", { command }).catch((error) => {
      // Another tab may have moved, and this one not heard of it.
      if (codeOf(error) === "stale") void this.go("look");
      throw error;
    });
  }

  move(move: string, { moves, turn_id }: RoomView): Promise<void> {
    return this.send({ type: "move", move, ply: moves.length, turn_id });
  }

  async hint(): Promise<Hint> {
    const taken = await this.take("take_hint");
    const hint = await this.thoughts.hint(taken);
    await this.take("note_hint", { turn_id: taken.view.turn_id, move: hint.move });
    return hint;
  }

  invitation(): Promise<Link> {
    return Promise.reject(new Refused("needs_server"));
  }

  /** Whether a turn timer or a bank runs. Neither counts the time that the room sleeps. */
  private get isTimed(): boolean {
    return typeof this.view.peek()?.seconds_left === "number";
  }

  /** The board shows as it was saved, and only then does Python start. */
  private async open(): Promise<void> {
    try {
      const { build, view, changedAt } = await savedRoom(this.code);
      if (build === BUILD) this.view.value ??= this.asLeft(JSON.parse(view), changedAt / 1000);
      await drawn();
      this.wake();
    } catch (error) {
      this.trouble.value = codeOf(error);
      if (codeOf(error) === "storage_lost") this.after(RETRY_MS, () => this.open());
      else this.barred.value = codeOf(error);
    }
  }

  /** A saved view with no time running, and with the bank that it had when its page closed. */
  private asLeft(view: RoomView, savedAt: number): RoomView {
    const spent = view.paused ? 0 : Math.max(0, recall(sleptKey(this.code), 0) - savedAt);
    const left = (bank: number) => Math.min(bank, (view.seconds_left ?? bank) - spent);
    const banks = view.banks.map((bank, n) => (n + 1 === view.turn ? left(bank) : bank));
    return { ...view, banks, seconds_left: null };
  }

  /** A page that closes has no time for a step, so it only notes when its bank stopped. */
  private sleep(): void {
    if (this.awakeSince && this.isTimed && this.view.peek()?.clock)
      remember(sleptKey(this.code), now());
    clearTimeout(this.timer);
    this.awakeSince = undefined;
  }

  private wake(): void {
    clearTimeout(this.timer);
    this.awakeSince = undefined;
    if (!document.hidden) void this.go("look");
  }

  /** A step that nobody is waiting for. It is tried until it has been stored. */
  private async go(name: "look" | "attend"): Promise<void> {
    if (document.hidden || this.ending.signal.aborted) return;
    try {
      const slept_at = name === "look" && recall(sleptKey(this.code), 0);
      const named = name === "attend" ? this.thoughts.botsMove : slept_at ? { slept_at } : {};
      await this.take(name, named);
      if (slept_at === recall(sleptKey(this.code), 0)) forget(sleptKey(this.code));
    } catch (error) {
      const code = codeOf(error);
      if (FINAL.includes(code)) {
        this.barred.value = code;
        return;
      }
      this.trouble.value = code;
      // Nobody could have moved meanwhile, so a person's turn gets its whole time again.
      this.after(RETRY_MS, () => (this.isTimed ? this.wake() : this.go(name)));
    }
  }

  private async take(name: string, named?: object): Promise<Outcome> {
    const outcome = await step(this.code, name, named, () => {
      this.awakeSince ??= now();
      return this.awakeSince;
    });
    const { view, due } = outcome;
    this.receivedAt = performance.now();
    batch(() => {
      this.view.value = view;
      this.trouble.value = null;
    });
    if (this.ending.signal.aborted) return outcome;
    if (outcome.has_strong_bots) ownEngines.start();
    this.thoughts.follow(outcome);
    if (due === null || (outcome.awaits_move && !this.thoughts.botsMove)) clearTimeout(this.timer);
    else this.after(Math.ceil(1000 * (due - now())), () => this.attend(due));
    return outcome;
  }

  private attend(due: number): void {
    if (this.isTimed && now() - due > ASLEEP_AFTER_SECONDS) this.wake();
    else void this.go("attend");
  }

  private after(ms: number, work: () => unknown): void {
    clearTimeout(this.timer);
    if (!this.ending.signal.aborted) this.timer = setTimeout(work, ms);
  }
}
