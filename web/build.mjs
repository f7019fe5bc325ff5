// Bundles the page into the folder given as the argument. All but index.html and the service worker
// get hashed names.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { packPython } from "./python.mjs";
import { layered } from "./styles.mjs";

const folder = process.argv[2];
const OUTPUT = {
  charset: "utf8",
  format: "esm",
  // The first with `dvh`, `:has` and container queries, none of which esbuild can rewrite.
  target: ["chrome108", "firefox121", "safari16", "ios16"],
};
const OPTIONS = {
  ...OUTPUT,
  outdir: folder,
  bundle: true,
  alias: {
    "d3-transition": "./src/board/noTransitions.ts",
    "d3-interpolate": "./src/noInterpolation.ts",
  },
  write: false,
  // Names are shortened afterwards, in scripts alone. So a class reads `Wall_boards` in every bundle.
  minifySyntax: true,
  minifyWhitespace: true,
  logOverride: { "import-is-undefined": "error" },
};

async function minified(script, format = "esm") {
  return (await transform(script, { ...OUTPUT, format, minify: true })).code;
}

/** All that is to be written, by file name. */
const files = new Map();
/** The files that `{{name}}` stands for in the static files. */
const named = new Map();

/** A line is repeated for each file if its name stands for several. */
function linked(template, prefix) {
  const text = readFileSync(join("static", template), "utf8");
  return text.replace(/^(.*)\{\{(.+?)\}\}(.*)$/gm, (_, before, name, after) => {
    if (!named.has(name)) throw new Error(`there is no asset named ${name}`);
    const lines = [named.get(name)].flat().map((file) => before + prefix + file + after);
    return lines.join("\n");
  });
}

const hashOf = (content, encoding = "hex") => createHash("sha256").update(content).digest(encoding);

function emit(name, content) {
  const file = `${parse(name).name}-${hashOf(content).slice(0, 10)}${extname(name)}`;
  files.set(file, content);
  named.set(name, file);
  return file;
}

/** A script that is bundled alone. `constants` fill in what it declares. */
async function bundled(entry, constants, options) {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [entry],
    format: "iife",
    define: defined(constants),
    ...options,
  });
  return minified(
    outputFiles.find(({ path }) => path.endsWith(".js")).text,
    options?.format ?? "iife",
  );
}

/** esbuild chooses libraries' production code by itself only if it shortens names too. */
function defined(constants) {
  const all = { "process.env.NODE_ENV": "production", ...constants };
  return Object.fromEntries(Object.entries(all).map(([k, v]) => [k, JSON.stringify(v)]));
}

const python = await packPython();
const parts = python.parts.map(([name, all]) => [
  name,
  all.map((part) => emit(`${name}.bin`, part)),
]);
const worker = await bundled(
  "src/backend/local/worker.ts",
  { PARTS: { ...Object.fromEntries(parts), kernels: [python.kernels] } },
  { format: "esm", external: ["node:*", "ws"] },
);
const WORKER = emit("worker.js", worker);

const MAIN = "src/main.tsx";

/**
 * esbuild makes a chunk for each set of entry points that share code, which would cut the first
 * load into many requests. With every lazy screen importing main.tsx, that code is one chunk.
 */
const oneFirstChunk = {
  name: "one-first-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
      const file = join(resolveDir, path);
      if (kind !== "dynamic-import" || ["text", "words"].includes(basename(dirname(file))))
        return undefined;
      return { path: relative(".", file), namespace: "screen" };
    });
    onLoad({ filter: /./, namespace: "screen" }, ({ path }) => ({
      contents: `import "./${MAIN}"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: ".",
    }));
  },
};

const { outputFiles, metafile } = await build({
  ...OPTIONS,
  entryPoints: [MAIN],
  entryNames: "[name]-[hash]",
  splitting: true,
  metafile: true,
  define: defined({ WORKER, ROUTES: python.routes }),
  plugins: [oneFirstChunk, layered],
});
const contents = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
const scripts = new Map(
  Object.entries(metafile.outputs)
    .filter(([path]) => path.endsWith(".js"))
    .map(([path, output]) => [basename(path), output]),
);

/** The script, and then all that it imports statically. */
function withImports(file) {
  const direct = scripts.get(file).imports.filter(({ kind }) => kind === "import-statement");
  return [...new Set([file, ...direct.flatMap(({ path }) => withImports(basename(path)))])];
}

const main = [...scripts.keys()].find((file) => scripts.get(file).entryPoint === MAIN);
const firstScripts = withImports(main);
const stillNeeded = (file) => withImports(file).filter((one) => !firstScripts.includes(one));

/** By language, the scripts from a `words/LANGUAGE.ts` that these scripts ask for. */
function wordsOf(files) {
  const found = {};
  for (const { path } of files.flatMap((file) => scripts.get(file).imports)) {
    const language = scripts.get(basename(path))?.entryPoint?.match(/\/words\/(\w+)\.ts$/)?.[1];
    if (language) found[language] = [...(found[language] ?? []), `./${basename(path)}`];
  }
  return found;
}

/** Makes each `import()` request a script's own imports and words too, which saves round trips. */
function withParallelImports(code) {
  return code.replace(/import\("\.\/([^"]+)"\)/g, (call, file) => {
    const calls = stillNeeded(file).map((one) => `import("./${one}")`);
    const words = wordsOf(stillNeeded(file));
    if (Object.keys(words).length)
      calls.push(
        `...(${JSON.stringify(words)}[document.documentElement.lang]??[]).map(f=>import(f))`,
      );
    return calls.length > 1 ? `Promise.all([${calls}]).then(([first])=>first)` : call;
  });
}

/** By language, the scripts that come from a `text/LANGUAGE.ts`. */
const words = {};
for (const [file, { entryPoint }] of scripts) {
  const language = entryPoint?.match(/\/text\/([^/]+)\.ts$/)?.[1];
  if (language) words[language] = [...new Set([...(words[language] ?? []), ...stillNeeded(file)])];
}

const beside = (files) => files.map((file) => `./${file}`);
const FILES = {
  main: `./${main}`,
  shared: beside(firstScripts.slice(1)),
  words: Object.fromEntries(Object.entries(words).map(([tag, files]) => [tag, beside(files)])),
};

for (const file of scripts.keys())
  files.set(file, await minified(withParallelImports(contents.get(file))));
named.set("each first script", firstScripts);
emit("start.js", await bundled("src/start.ts", { FILES }));
// This one holds the lazy screens' styles too, so their own stylesheets are left out.
emit("main.css", contents.get(basename(scripts.get(main).cssBundle)));
for (const name of readdirSync("static").filter((name) => /^(icon|card|licences)/.test(name))) {
  emit(name, readFileSync(join("static", name)));
}
emit("app.webmanifest", linked("app.webmanifest", ""));

/** What a device keeps, with the bytes that each takes to fetch. The cards are for chat apps. */
const KEPT = [...files]
  .filter(([file]) => !file.startsWith("card"))
  .map(([file, content]) => ({
    url: `assets/${file}`,
    integrity: `sha256-${hashOf(content, "base64")}`,
    bytes: (file.endsWith(".bin") ? content : gzipSync(content)).length,
  }));
// A server or `hexhall site` compiles these later, so their size is not known here.
KEPT.push({ url: `assets/${python.kernels}`, bytes: 80_000 });
const download = KEPT.reduce((sum, { bytes }) => sum + bytes, 0);

/** A site's addresses are relative, so that it works under any path. */
function index(prefix, marks) {
  return linked("index.html", prefix).replace("<html", `<html data-download="${download}"${marks}`);
}

// The service worker keeps a copy with a hashed name, which no upgrade can replace halfway.
files.set("index.html", index("/assets/", ""));
const INDEXES = {
  server: `assets/${emit("index.html", files.get("index.html"))}`,
  site: `assets/${emit("site.html", index("assets/", " data-site"))}`,
};
files.set(
  "service-worker.js",
  await bundled("src/backend/local/serviceWorker.ts", { KEPT, INDEXES }),
);

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [file, content] of files) writeFileSync(join(folder, file), content);
