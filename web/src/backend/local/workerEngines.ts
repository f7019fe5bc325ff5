// Adds the engines to a worker's Python: NumPy, the bots' modules, and their kernels.
import type { PyodideAPI } from "pyodide";

export type Answer = (name: string, json: string, wanted?: string) => string;

const LOOK_EVERY_MS = 50;

function canRead(address: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Whether the page has revoked that address. Looking takes a while, so it is not done each time. */
function stopSign(address: string): () => boolean {
  let lookedAt = performance.now();
  return () => {
    if (performance.now() - lookedAt < LOOK_EVERY_MS) return false;
    const isStopped = !canRead(address);
    lookedAt = performance.now();
    return isStopped;
  };
}

/** The kernels use Python's memory, its stack and its C library. See `hexhall.bots.wasm`. */
async function linked(
  code: ArrayBuffer,
  runtime: WebAssembly.Exports,
  reserve: (bytes: number) => number,
): Promise<WebAssembly.Exports> {
  const module = await WebAssembly.compile(code);
  const constants = new Uint8Array(WebAssembly.Module.customSections(module, "constants")[0] ?? []);
  const [memory, base] = [runtime.memory as WebAssembly.Memory, reserve(constants.length)];
  new Uint8Array(memory.buffer).set(constants, base);
  const own = {
    __linear_memory: memory,
    __memory_base: base,
  };
  return (await WebAssembly.instantiate(module, { env: { ...runtime, ...own } })).exports;
}

/** If a host's policy lets no blob be read, not even `sign`, each search runs to its end. */
export async function withEngines(
  pyodide: PyodideAPI,
  runtime: WebAssembly.Exports,
  { engines, kernels }: Record<"engines" | "kernels", ArrayBuffer>,
  sign: string,
): Promise<Answer> {
  if (!kernels.byteLength) throw new Error("this site was written without its engines");
  pyodide.FS.writeFile("/engines.zip", new Uint8Array(engines), { canOwn: true });
  pyodide.pyimport("hexhall.local.unpacking").add_modules("/engines.zip", "/engines");
  const calling = pyodide.pyimport("hexhall.bots.wasm.calling");
  const exports = await linked(kernels, runtime, calling.reserve);
  calling.stand_in((name: string) => exports[name]);
  const { think } = pyodide.pyimport("hexhall.local.thinking");
  const canStop = canRead(sign);
  return (name, json, wanted) =>
    think(name, json, canStop && wanted ? stopSign(wanted) : () => false);
}
