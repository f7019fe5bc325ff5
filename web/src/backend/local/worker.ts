// A worker that runs Python: the page's first, or with the engines its second.
import { type Lockfile, loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Answer, withEngines } from "./workerEngines";
import {
  ENGINES,
  fetchParts,
  type Parts,
  PYTHON,
  readSnapshot,
  unpack,
  writeSnapshot,
} from "./workerFiles";

/** It may be sent again if it was answered with `offline`. The sign is one that stays. */
export type Start = { id: 0; parts: Parts; engines?: { sign: string } | undefined };
/** It is `wanted` for as long as that address can be read. */
export type Call = { id: number; name: string; json: string; wanted?: string | undefined };
/** After an `error`, the worker is of no more use. */
export type Reply = {
  id: number;
  json?: string;
  progress?: number;
  error?: string;
  parts?: Parts;
  memory?: number;
};

const reply = (message: Reply) => postMessage(message);

let answer: Answer;
let runtime: WebAssembly.Exports;

const PAGE_BYTES = 65_536;

/** Pyodide copies a snapshot into its first memory, which Python may have outgrown while importing. */
function makeRoom(memory: WebAssembly.Memory, bytes: number): void {
  memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES)));
}

/** Importing takes most of a start, so later ones begin from a snapshot taken after it. */
async function start({ parts, engines }: Start): Promise<"ready" | "offline"> {
  const kept = readSnapshot();
  const tell = (progress: number) => reply({ id: 0, progress, parts });
  if (!(await fetchParts(engines ? ENGINES : PYTHON, parts, tell))) return "offline";
  const [{ wasm, stdlib, hexhall }, snapshot] = await Promise.all([unpack(PYTHON, parts), kept]);
  // Pyodide fetches its two files by name, and hangs if the browser refuses its WebAssembly.
  const module = await WebAssembly.compile(wasm);
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    runtime = instance.exports;
    if (snapshot) makeRoom(runtime.memory as WebAssembly.Memory, snapshot.byteLength);
    return { module, instance };
  };
  const makesSnapshot = !snapshot && !engines;
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "/",
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: "/hexhall.zip" },
    fsInit: async (disk) => disk.writeFile("/hexhall.zip", new Uint8Array(hexhall)),
    _loadSnapshot: snapshot,
    _makeSnapshot: makesSnapshot,
  });
  // Pyodide has its own copies of these 50 MB, and would hold on to both.
  structuredClone(null, { transfer: [wasm, stdlib, hexhall, ...(snapshot ? [snapshot] : [])] });
  if (makesSnapshot) {
    pyodide.runPython("from hexhall.local.calls import rehearse; rehearse()");
    await writeSnapshot(pyodide.makeMemorySnapshot());
  }
  const plain = pyodide.pyimport("hexhall.local.calls").answer;
  answer = engines
    ? await withEngines(pyodide, runtime, await unpack(ENGINES, parts), engines.sign)
    : (name, json) => plain(name, json);
  // For a debugger, and for the benchmarks.
  Object.assign(self, { pyodide });
  return "ready";
}

self.onmessage = async ({ data }: MessageEvent<Call | Start>) => {
  const { id } = data;
  try {
    const json = "parts" in data ? await start(data) : answer(data.name, data.json, data.wanted);
    const memory = (runtime?.memory as WebAssembly.Memory | undefined)?.buffer.byteLength ?? 0;
    reply({ id, json, memory });
  } catch (error) {
    // A damaged snapshot must not fail every start.
    if ("parts" in data && !data.engines) await writeSnapshot();
    reply({ id, error: String(error) });
  }
};
