import { signal } from "@preact/signals";
import { root } from "../../place";
import { Refused } from "../refused";
import type { Call, Reply, Start } from "./worker";
import type { Parts } from "./workerFiles";

/** Filled in by build.mjs: the name of the worker's script. */
declare const WORKER: string;

/** Changes whenever Python's files do, and so whenever what it works out may. */
export const BUILD = WORKER;

/** What any worker has fetched, so that no other fetches it again. */
let parts: Parts = new Map();

/** Python in a worker. It holds nothing that is not saved, so after a failure it starts afresh. */
export class PythonWorker {
  /** While it is starting, how much of it has been loaded, from 0 to 1. */
  readonly starting = signal<number | null>(null);
  /** The bytes that its Python has taken. */
  memory = 0;

  private worker: Worker | undefined;
  private started: Promise<void> | undefined;
  private lastId = 0;
  /** By id, how to settle the calls that the worker has yet to answer. */
  private readonly waiting = new Map<number, (outcome: string | Refused) => void>();

  /** `cannotRun` is the refusal's code if the browser will not start it. */
  constructor(private readonly cannotRun: string) {}

  /** Resolves once it can answer at once. */
  start(engines?: Start["engines"]): Promise<void> {
    this.started ??= this.load(engines);
    return this.started;
  }

  /** Rejects with `Refused`. */
  async call<T>(name: string, named: object, wanted?: string): Promise<T> {
    const json = await this.send({ id: ++this.lastId, name, json: JSON.stringify(named), wanted });
    const { answer, refusal } = JSON.parse(json);
    if (refusal) throw new Refused(refusal.error, refusal);
    return answer;
  }

  end(code = "unknown"): void {
    this.worker?.terminate();
    this.worker = this.started = undefined;
    for (const settle of this.waiting.values()) settle(new Refused(code));
  }

  private async load(engines: Start["engines"]): Promise<void> {
    this.starting.value = 0;
    try {
      if ((await this.send({ id: 0, parts, engines })) === "offline") {
        this.started = undefined;
        throw new Refused("not_fetched");
      }
    } finally {
      this.starting.value = null;
    }
  }

  private heard({ id, json = "", progress, error, ...news }: Reply): void {
    parts = news.parts ?? parts;
    this.memory = news.memory ?? this.memory;
    if (progress !== undefined) this.starting.value = progress;
    else if (error === undefined) this.waiting.get(id)?.(json);
    else {
      console.error(error);
      this.end(id ? "unknown" : this.cannotRun);
    }
  }

  private send(message: Call | Start): Promise<string> {
    if (!this.worker) {
      this.worker = new Worker(new URL(`assets/${WORKER}`, root), { type: "module" });
      this.worker.onmessage = ({ data }) => this.heard(data);
      // A script that could not be fetched gives a bare event.
      this.worker.onerror = (event) => this.end(event.message ? this.cannotRun : "not_fetched");
    }
    this.worker.postMessage(message);
    return new Promise((resolve, reject) => {
      this.waiting.set(message.id, (outcome) => {
        this.waiting.delete(message.id);
        if (outcome instanceof Refused) reject(outcome);
        else resolve(outcome);
      });
    });
  }
}
