import { setImmediate as nextTurn } from "node:timers/promises";
import { WebSocket } from "ws";
import { exchange, SERVER } from "./guest";
import { eventually, pending } from "./time";

/**
 * `refused` fails at once, and `unanswered` does too, but after the request has arrived. `silent`
 * carries nothing and closes nothing. `portal` is a Wi-Fi login, which answers with its own page.
 */
export type Fate = "carried" | "refused" | "unanswered" | "silent" | "portal";

/** The network between one browser and the server. */
export class Link {
  fate: Fate = "carried";
  /** Each request that was made, whatever became of it, as `METHOD /path`. */
  readonly requests: string[] = [];
  /** Those that have been answered or have failed. */
  readonly ended: string[] = [];
  readonly sockets: (WebSocket & { heard: string[]; hasDied: boolean })[] = [];
  private readonly exceptions: { pattern: RegExp; fate: Fate; held?: () => Promise<void> }[] = [];
  private underWay = 0;
  private isClosed = false;

  /** The next request that matches meets this fate. */
  next(pattern: RegExp, fate: Fate): void {
    this.exceptions.push({ pattern, fate });
  }

  /** The next request that matches arrives, and its answer waits until it is released. */
  hold(pattern: RegExp) {
    const [arrived, released] = [pending(), pending()];
    function held() {
      arrived.resolve();
      return released.promise;
    }
    this.exceptions.push({ pattern, fate: "carried", held });
    return { arrived: arrived.promise, release: released.resolve };
  }

  count(pattern: RegExp): number {
    return this.requests.filter((request) => pattern.test(request)).length;
  }

  readonly fetch = (address: string | URL, options: RequestInit): Promise<Response> => {
    const line = `${options.method ?? "GET"} ${address}`;
    this.requests.push(line);
    return this.carry(line, address, options).finally(() => this.ended.push(line));
  };

  private async carry(line: string, address: string | URL, options: RequestInit) {
    const { method = "GET", headers, body, signal } = options;
    const found = this.exceptions.findIndex(({ pattern }) => pattern.test(line));
    const [exception] = found < 0 ? [] : this.exceptions.splice(found, 1);
    const fate = this.isClosed ? "silent" : (exception?.fate ?? this.fate);
    const silence = () =>
      new Promise<never>((_, reject) => signal?.addEventListener("abort", reject));
    if (fate === "silent") return silence();
    if (fate === "refused") throw new TypeError("Failed to fetch");
    if (fate === "portal") return new Response("<h1>Log in</h1>");
    if (address instanceof URL) return new Response("assets/start-1.js");

    this.underWay++;
    const content = body instanceof Blob ? Buffer.from(await body.arrayBuffer()) : body;
    const answer = await exchange(method, address, Object.fromEntries(headers), content);
    this.underWay--;
    await exception?.held?.();
    if (this.isClosed) return silence();
    if (fate === "unanswered") throw new TypeError("Failed to fetch");
    return new Response(answer.body, { status: answer.status });
  }

  /** The class of the page's sockets. One that has met silence stays dead. */
  get WebSocket() {
    const link = this;
    return class extends WebSocket {
      readonly heard: string[] = [];
      hasDied = false;

      constructor(address: string) {
        super(address);
        if (!address.startsWith(SERVER.replace("http", "ws"))) throw new Error(address);
        link.sockets.push(this);
        // Closing one that has not opened is an error to `ws`, and nothing to a browser.
        this.on("error", () => {});
        this.on("message", (text) => this.heard.push(String(text)));
        if (link.fate === "refused") this.terminate();
      }

      private get isDead(): boolean {
        this.hasDied ||= link.fate === "silent" || link.isClosed;
        return this.hasDied;
      }

      override send(text: string) {
        if (!this.isDead) super.send(text);
      }

      override emit(event: string, ...given: unknown[]) {
        return !this.isDead && super.emit(event, ...given);
      }
    };
  }

  /** Drops the open sockets, and refuses all else until it is mended. */
  cut(): void {
    this.fate = "refused";
    for (const socket of this.sockets) socket.terminate();
  }

  /** The open sockets carry nothing more, and neither end is told. */
  silenceSockets(): void {
    for (const socket of this.sockets) socket.hasDied = true;
  }

  mend(): void {
    this.fate = "carried";
  }

  /** Until no request is on its way to the server or back. */
  async quiet(): Promise<void> {
    await eventually(async () => {
      await nextTurn();
      if (this.underWay) throw new Error("a request is still under way");
    });
  }

  /** The page hears nothing more, so that it cannot act during the next test. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const socket of this.sockets) socket.terminate();
    await this.quiet();
  }
}
