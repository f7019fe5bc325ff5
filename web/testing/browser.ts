// As much of a browser as the page's logic needs. The page reads its globals, so only one
// browser is in use at a time.
import { setImmediate as nextTurn } from "node:timers/promises";
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { GlobalWindow, Storage } from "happy-dom";
import { vi } from "vitest";
import { type Guest, SERVER } from "./guest";
import { Link } from "./link";
import { PythonWorker } from "./python";

const FRAME_MS = 16;

const browsers: Browser[] = [];

export class Browser {
  readonly link = new Link();
  readonly storage = new Storage();
  readonly window = new GlobalWindow({ url: SERVER });
  readonly document = this.window.document;
  reducesMotion = true;
  private readonly events = new EventTarget();
  private readonly globals;

  /** With `isKept`, it has the page on the device. */
  constructor(guest?: Guest, { isKept = false } = {}) {
    const { link, events, window, document } = this;
    if (guest) this.storage.setItem("hexhall.tokens", JSON.stringify([guest.token]));
    const scriptURL = new URL("../service-worker.js", import.meta.url).href;
    const serviceWorker = { controller: { scriptURL }, ready: new Promise(() => {}) };
    this.globals = {
      ...{ document, location: window.location, history: window.history, self: globalThis },
      navigator: { userAgent: "", languages: ["en"], ...(isKept && { serviceWorker }) },
      ...{ localStorage: this.storage, indexedDB: new IDBFactory(), isSecureContext: true },
      ...{ fetch: link.fetch, WebSocket: link.WebSocket, Worker: PythonWorker, WORKER: "build-1" },
      BroadcastChannel: class extends EventTarget {
        postMessage() {}
      },
      addEventListener: events.addEventListener.bind(events),
      dispatchEvent: events.dispatchEvent.bind(events),
      matchMedia: (query: string) => ({ matches: query.includes("motion") && this.reducesMotion }),
      requestAnimationFrame: (draw: () => void) => setTimeout(draw, FRAME_MS),
      cancelAnimationFrame: (frame: number) => clearTimeout(frame),
    };
    browsers.push(this);
  }

  /** Makes this the browser that the page's modules see. */
  use(): this {
    Object.entries(this.globals).forEach(([name, value]) => void vi.stubGlobal(name, value));
    vi.spyOn(AbortSignal, "timeout").mockImplementation(timeoutOnTheTestsClock);
    return this;
  }

  /** What is imported next starts afresh, as in a new tab. */
  newTab(): this {
    vi.resetModules();
    vi.stubGlobal("sessionStorage", new Storage());
    return this.use();
  }

  /** An event of the window's, such as `online`. */
  tell(type: string, fields = {}): void {
    this.events.dispatchEvent(Object.assign(new Event(type), fields));
  }

  setHidden(value: boolean): void {
    Object.defineProperty(this.document, "hidden", { value, configurable: true });
    this.document.dispatchEvent(new this.window.Event("visibilitychange"));
  }
}

function timeoutOnTheTestsClock(ms: number): AbortSignal {
  const ending = new AbortController();
  setTimeout(() => ending.abort(), ms);
  return ending.signal;
}

/** Storage and Python may still be at work for a page, and they call no timer to say so. */
export async function closeBrowsers(): Promise<void> {
  for (const { link } of browsers.splice(0)) await link.close();
  await globalThis.askPython?.("first polyhexes", '{"cells": 1}');
  for (let turn = 0; turn < 50; turn++) await nextTurn();
}
