import { signal } from "@preact/signals";
import { root } from "../../place";
import { Refused } from "../refused";
import type { Call, PythonFiles, Reply } from "./worker";

/** Filled in by build.mjs: the names of the worker's script, and of each file's parts. */
declare const PYTHON: { worker: string; parts: Record<keyof PythonFiles, string[]> };

const PART_TIMEOUT_MS = 60_000;

/** Changes whenever hexhall's Python does, and so whenever what it works out may. */
export const BUILD = PYTHON.parts.hexhall.join();
/** While Python is starting, how much of it has been loaded, from 0 to 1. */
export const starting = signal<number | null>(null);
export const hasStarted = signal(false);

const addressOf = (file: string) => new URL(`assets/${file}`, root);
/** What has come so far, so that a start that broke off goes on from there. */
const loaded = new Map<string, Blob>();

async function loadFiles(): Promise<PythonFiles> {
  const all = Object.values(PYTHON.parts).flat();
  for (const part of all.filter((one) => !loaded.has(one))) {
    starting.value = loaded.size / all.length;
    const content = await fetch(addressOf(part), { signal: AbortSignal.timeout(PART_TIMEOUT_MS) })
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    // A Wi-Fi login may answer with a page of its own.
    if (!content || content.type.startsWith("text/html")) throw new Refused("offline");
    loaded.set(part, content);
  }
  starting.value = 1;
  const whole = (parts: string[]) => new Blob(parts.map((part) => loaded.get(part) ?? ""));
  const { wasm, stdlib, hexhall } = PYTHON.parts;
  return { wasm: whole(wasm), stdlib: whole(stdlib), hexhall: whole(hexhall) };
}

/** A worker, and the calls that it has yet to answer. */
class Interpreter {
  private readonly worker = new Worker(addressOf(PYTHON.worker), { type: "module" });
  private readonly waiting = new Map<number, (reply: Reply | Refused) => void>();
  private lastId = 0;

  constructor(private readonly onEnd: () => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.error === undefined) return this.waiting.get(data.id)?.(data);
      console.error(data.error);
      this.end(data.id ? "unknown" : "no_python");
    };
    // A script that could not be fetched gives a bare event.
    this.worker.onerror = (event) => this.end(event.message ? "no_python" : "offline");
  }

  async start(files: PythonFiles): Promise<this> {
    this.worker.postMessage(files);
    await this.replyTo(0);
    return this;
  }

  call(name: string, json: string): Promise<string> {
    const call: Call = { id: ++this.lastId, name, json };
    this.worker.postMessage(call);
    return this.replyTo(call.id);
  }

  /** Python holds nothing that is not saved, so after a failure the next call starts it afresh. */
  private end(code: string): void {
    this.worker.terminate();
    this.onEnd();
    for (const settle of this.waiting.values()) settle(new Refused(code));
  }

  private replyTo(id: number): Promise<string> {
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (reply) => {
        this.waiting.delete(id);
        if (reply instanceof Refused) reject(reply);
        else resolve(reply.json ?? "");
      });
    });
  }
}

let running: Promise<Interpreter> | undefined;

function forget(): void {
  running = undefined;
}

/** Resolves once Python can answer at once. */
export function startPython(): Promise<Interpreter> {
  running ??= (async () => {
    try {
      const files = await loadFiles();
      const interpreter = await new Interpreter(forget).start(files);
      hasStarted.value = true;
      return interpreter;
    } catch (error) {
      forget();
      throw error;
    } finally {
      starting.value = null;
    }
  })();
  return running;
}

/** One of the calls of `hexhall.local.calls`. Rejects with `Refused`. */
export async function python<T>(name: string, named: object = {}): Promise<T> {
  const interpreter = await startPython();
  const { answer, refusal } = JSON.parse(await interpreter.call(name, JSON.stringify(named)));
  if (refusal) throw new Refused(refusal.error, refusal);
  return answer;
}
