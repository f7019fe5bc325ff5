import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Call } from "../src/backend/local/worker";

const PYTHON = process.env.PYTHON ?? "python";
const pathOf = (script: string) => fileURLToPath(new URL(script, import.meta.url));

/** What a script in this folder prints, as JSON. */
export function printedBy(script: string) {
  return JSON.parse(execFileSync(PYTHON, [pathOf(script)], { maxBuffer: 1e9, encoding: "utf8" }));
}

/** It ends when its input closes, with this process. */
function start() {
  const python = spawn(PYTHON, [pathOf("answers.py")], {
    env: { ...process.env, PYTHONUTF8: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  return async (name: string, json: string): Promise<string> => {
    python.stdin.write(`${name} ${json}\n`);
    const { done, value } = await lines.next();
    if (done) throw new Error(`Python failed on ${name} ${json}`);
    return value;
  };
}

/** The page's worker, with the machine's Python in Pyodide's place. */
export class PythonWorker {
  onmessage = (_: { data: object }) => {};

  async postMessage({ id, name, json, wanted }: Call) {
    // This module is loaded again for each file, and one Python serves them all.
    globalThis.askPython ??= start();
    const answer = await (id
      ? globalThis.askPython(`${wanted ? "second" : "first"} ${name}`, json)
      : "ready");
    this.onmessage({ data: { id, json: answer } });
  }

  terminate() {}
}
