// What the worker starts Python from: the build's files, and a snapshot that it has made itself.

/** Filled in by build.mjs: the names of each file's parts, which lie beside the worker's script. */
declare const PARTS: Record<FileName, string[]>;

export const PYTHON = ["wasm", "stdlib", "hexhall"] as const;
export const ENGINES = ["engines", "kernels"] as const;
type FileName = (typeof PYTHON | typeof ENGINES)[number];

/** What has come so far, so that a start that broke off goes on from there. */
export type Parts = Map<string, Blob>;

/** A download may take as long as it needs, but not fall silent for longer than this. */
const SILENCE_MS = 10_000;

/** After a failure it passes the cache, where Chromium would queue it behind a request that hangs. */
let cache: RequestCache = "default";

async function fetchPart(part: string): Promise<Blob> {
  const silence = new AbortController();
  let timer = 0;
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  }
  heard();
  const { ok, headers, body } = await fetch(part, { cache, signal: silence.signal });
  // A Wi-Fi login may answer with a page of its own.
  if (!ok || !body || headers.get("Content-Type")?.startsWith("text/html"))
    throw new Error(`no ${part}`);
  const chunks: BlobPart[] = [];
  const reader = body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    heard();
  }
  clearTimeout(timer);
  // The first byte only keeps hosts from taking it for gzip.
  return new Blob(chunks).slice(1);
}

/** Resolves to whether all have come. */
export async function fetchParts(
  files: readonly FileName[],
  loaded: Parts,
  onProgress: (part: number) => void,
): Promise<boolean> {
  const all = files.flatMap((file) => PARTS[file]);
  try {
    for (const [index, part] of all.entries()) {
      if (!loaded.has(part)) loaded.set(part, await fetchPart(part));
      onProgress((index + 1) / all.length);
    }
    return true;
  } catch {
    cache = "reload";
    return false;
  }
}

export async function unpack<Name extends FileName>(files: readonly Name[], loaded: Parts) {
  const unpacked = files.map(async (file) => {
    const packed = new Blob(PARTS[file].map((part) => loaded.get(part) ?? "")).stream();
    const plain = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
    return [file, await plain.arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(unpacked)) as Record<Name, ArrayBuffer>;
}

// The cache's name ends as Workbox's do. The script's name changes whenever any part does, so a
// snapshot is only ever used with the files that made it.
const CACHE = `hexhall-snapshot-${new URL("..", location.href)}`;
const SNAPSHOT = `${location.href}.snapshot`;

/** Python's memory once it has imported hexhall. A plain http address has no caches. */
export async function readSnapshot(): Promise<ArrayBuffer | undefined> {
  try {
    return await (await caches.match(SNAPSHOT, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** It replaces any other. With no room for it, Python only starts more slowly. */
export async function writeSnapshot(snapshot?: Uint8Array): Promise<void> {
  try {
    await caches.delete(CACHE);
    if (snapshot)
      await (await caches.open(CACHE)).put(SNAPSHOT, new Response(snapshot as BodyInit));
  } catch {}
}
