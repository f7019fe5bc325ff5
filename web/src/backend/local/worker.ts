// The worker that runs Python.
import { type Lockfile, loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { fetchParts, readSnapshot, unpackParts, writeSnapshot } from "./workerFiles";

/** Call 0 is `start`, and may be made again if it was answered with `offline`. */
export type Call = { id: number; name: string; json: string };
/** After an `error`, the worker is of no more use. */
export type Reply = { id: number; json?: string; progress?: number; error?: string };

const reply = (message: Reply) => postMessage(message);

let answer: (name: string, json: string) => string;

/** Importing takes most of a start, so later ones begin from a snapshot taken after it. */
async function start(): Promise<"ready" | "offline"> {
  const kept = readSnapshot();
  if (!(await fetchParts((progress) => reply({ id: 0, progress })))) return "offline";
  const [{ wasm, stdlib, hexhall }, snapshot] = await Promise.all([unpackParts(), kept]);
  // Pyodide fetches its two files by name, and hangs if the browser refuses its WebAssembly.
  const module = await WebAssembly.compile(wasm);
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "/",
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: "/hexhall.zip" },
    fsInit: async (disk) => disk.writeFile("/hexhall.zip", new Uint8Array(hexhall)),
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  if (!snapshot) {
    pyodide.runPython("from hexhall.local.calls import rehearse; rehearse()");
    await writeSnapshot(pyodide.makeMemorySnapshot());
  }
  answer = pyodide.pyimport("hexhall.local.calls").answer;
  return "ready";
}

self.onmessage = async ({ data: { id, name, json } }: MessageEvent<Call>) => {
  try {
    reply({ id, json: id ? answer(name, json) : await start() });
  } catch (error) {
    // A damaged snapshot must not fail every start.
    if (!id) await writeSnapshot();
    reply({ id, error: String(error) });
  }
};
