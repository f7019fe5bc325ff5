// Bundles the page into the folder given as the argument. All but index.html get hashed names.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative } from "node:path";
import { build } from "esbuild";

const folder = process.argv[2];
const OPTIONS = {
  outdir: folder,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  format: "esm",
  // The first with `dvh`, `:has` and container queries, none of which esbuild can rewrite.
  target: ["chrome108", "firefox121", "safari16", "ios16"],
};

const addressOf = (file) => `/assets/${file}`;
/** What `{{name}}` stands for in the static files. */
const addresses = new Map();

/** A line is repeated for each address if its name stands for several. */
function linked(text) {
  return text.replace(/^(.*)\{\{(.+?)\}\}(.*)$/gm, (_, before, name, after) => {
    if (!addresses.has(name)) throw new Error(`there is no asset named ${name}`);
    const lines = [addresses.get(name)].flat().map((address) => before + address + after);
    return lines.join("\n");
  });
}

function emit(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const file = `${parse(name).name}-${hash}${extname(name)}`;
  writeFileSync(join(folder, file), content);
  addresses.set(name, addressOf(file));
}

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
      if (kind !== "dynamic-import" || basename(dirname(file)) === "text") return undefined;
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
  plugins: [oneFirstChunk],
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

/** Makes each `import()` request a script's own imports too, which saves a round trip. */
function withParallelImports(code) {
  return code.replace(/import\("\.\/([^"]+)"\)/g, (call, file) => {
    const calls = stillNeeded(file).map((one) => `import("./${one}")`);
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
const start = await build({
  ...OPTIONS,
  entryPoints: ["src/start.ts"],
  format: "iife",
  define: { FILES: JSON.stringify(FILES) },
});

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const file of scripts.keys()) {
  writeFileSync(join(folder, file), withParallelImports(contents.get(file)));
}
addresses.set("each first script", firstScripts.map(addressOf));
emit("start.js", start.outputFiles[0].contents);
// This one holds the lazy screens' styles too, so their own stylesheets are left out.
emit("main.css", contents.get(basename(scripts.get(main).cssBundle)));
for (const name of readdirSync("static").filter((name) => /^(icon|card)/.test(name))) {
  emit(name, readFileSync(join("static", name)));
}
emit("app.webmanifest", linked(readFileSync("static/app.webmanifest", "utf8")));
writeFileSync(join(folder, "index.html"), linked(readFileSync("static/index.html", "utf8")));
