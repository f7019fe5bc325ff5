import { batch, signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import type { Feed } from "..";
import { Refused } from "../refused";
import { lookForUpgrade, pageStatus } from "../upgrade";
import { me, token } from "./guest";
import { addressOf, TIMEOUT_MS } from "./http";

const TICK_MS = 500;
const PING_AFTER_MS = 4000;
const DEAD_AFTER_MS = 8000;
const ASLEEP_AFTER_MS = 3000;
/** After silence or sleep, each connection that the browser kept may be dead and swallow a move. */
const PATIENCE_AFTER_DROP_MS = 1000;
const UNKNOWN_GUEST = 4401;
/** Close codes after which trying again is no use: forbidden, no such room, and damaged. */
const FINAL_CLOSE_CODES = [4403, 4404, 4410];

const versionOf = (view: object | null) => (view && "version" in view ? Number(view.version) : 0);

/** A socket down which views come. It reconnects after a drop, silence or sleep. */
export class FeedSocket<View extends object> implements Feed<View> {
  readonly view = signal<View | null>(null);
  readonly trouble = signal<string | null>(null);
  readonly barred = signal<string | null>(null);
  receivedAt = 0;
  protected patienceMs = TIMEOUT_MS;

  private readonly socket: ReconnectingSocket;
  private readonly ending = new AbortController();
  private sentToken = "";
  private awaitsFirstView = true;
  private heardAt = performance.now();
  private pinged = false;
  private tickedAt = Date.now();

  constructor(private readonly route: string) {
    this.socket = new ReconnectingSocket(() => this.address(), [], {
      minReconnectionDelay: 300 + Math.random() * 300,
      maxReconnectionDelay: 2000,
      connectionTimeout: 4000,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: (event) => !FINAL_CLOSE_CODES.includes(event.code),
    });
    this.socket.onopen = () => this.opened();
    this.socket.onmessage = (event) => this.heard(JSON.parse(event.data));
    this.socket.onclose = (event) => this.closed(event.code, event.reason);
    const { signal } = this.ending;
    const watchdog = setInterval(() => this.tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(watchdog));
    addEventListener("online", () => this.reconnect(), { signal });
    document.addEventListener("visibilitychange", () => this.shownOrHidden(), { signal });
  }

  close(): void {
    this.ending.abort();
    this.socket.onclose = null;
    this.socket.close();
  }

  /** Shows a view that the device has kept, until a real one comes. */
  showKept(view: View): void {
    if (!this.view.peek()) this.accept(view);
  }

  protected get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** A socket's first view counts even if it is older: the server may have restored a backup. */
  protected accept(view: View, isFirst = false): void {
    if (!isFirst && versionOf(view) < versionOf(this.view.peek())) return;
    this.receivedAt = performance.now();
    this.view.value = view;
  }

  protected closesWhileHidden(): boolean {
    return false;
  }

  private async address(): Promise<string> {
    this.sentToken = await token().catch((error) => {
      this.trouble.value = error instanceof Refused ? error.code : "offline";
      throw error;
    });
    return location.origin.replace(/^http/, "ws") + addressOf(this.route);
  }

  private opened(): void {
    this.awaitsFirstView = true;
    this.heardAt = performance.now();
    this.socket.send(JSON.stringify({ token: this.sentToken }));
    // The server may have been upgraded meanwhile. A reload keeps the seat, which the token holds.
    void pageStatus().then((status) => status === "outdated" && location.reload());
    lookForUpgrade();
  }

  private heard(frame: View | { type: "pong" }): void {
    this.heardAt = performance.now();
    this.pinged = false;
    if ("type" in frame) return;
    this.accept(frame, this.awaitsFirstView);
    this.awaitsFirstView = false;
    this.trouble.value = null;
  }

  private closed(code: number, reason: string): void {
    // A request learns why, and moves on to the next token. If it fails, so will the next socket.
    if (code === UNKNOWN_GUEST) me().catch(() => {});
    batch(() => {
      if (FINAL_CLOSE_CODES.includes(code)) this.barred.value = reason;
      this.trouble.value = code > UNKNOWN_GUEST && reason !== "too_slow" ? reason : "offline";
    });
  }

  private tick(): void {
    const slept = Math.abs(Date.now() - this.tickedAt) > ASLEEP_AFTER_MS;
    this.tickedAt = Date.now();
    if (!this.isOpen) return;
    if (document.hidden) {
      this.shownOrHidden();
      return;
    }
    const silence = performance.now() - this.heardAt;
    if (slept || silence > DEAD_AFTER_MS) {
      this.reconnect();
    } else if (silence > PING_AFTER_MS && !this.pinged) {
      this.pinged = true;
      this.socket.send('{"type":"ping"}');
    }
  }

  private shownOrHidden(): void {
    if (!document.hidden) this.reconnect();
    else if (this.closesWhileHidden()) this.socket.close();
  }

  /** After sleep the socket may be dead and the time left wrong. A new socket brings a new view. */
  private reconnect(): void {
    this.tickedAt = Date.now();
    this.heardAt = performance.now();
    this.pinged = false;
    this.patienceMs = PATIENCE_AFTER_DROP_MS;
    if (!this.barred.peek()) this.socket.reconnect();
  }
}
