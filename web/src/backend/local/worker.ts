// The worker that runs Python. Its first message brings the files, and each later one is a call.
import { type Lockfile, loadPyodide } from "pyodide";
// @ts-expect-error: Pyodide has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

export type PythonFiles = Record<"wasm" | "stdlib" | "hexhall", Blob>;
export type Call = { id: number; name: string; json: string };
/** With no `json`, Python has failed. The start is call 0. */
export type Reply = { id: number; json?: string; error?: string };

const reply = (message: Reply) => postMessage(message);

function unpacked(file: Blob): Promise<ArrayBuffer> {
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(files: PythonFiles): Promise<(name: string, json: string) => string> {
  const [wasm, stdlib, hexhall] = await Promise.all([
    unpacked(files.wasm),
    unpacked(files.stdlib),
    unpacked(files.hexhall),
  ]);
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
  });
  return pyodide.pyimport("hexhall.local.calls").answer;
}

self.onmessage = async ({ data: files }: MessageEvent<PythonFiles>) => {
  try {
    const answer = await start(files);
    self.onmessage = ({ data: { id, name, json } }: MessageEvent<Call>) => {
      try {
        reply({ id, json: answer(name, json) });
      } catch (error) {
        reply({ id, error: String(error) });
      }
    };
    reply({ id: 0, json: "" });
  } catch (error) {
    reply({ id: 0, error: String(error) });
  }
};
