// Bundles the page into the folder given as the argument. All but index.html get hashed names.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join, parse } from "node:path";
import { buildSync } from "esbuild";

const folder = process.argv[2];
const addresses = new Map();

function linked(text) {
  return text.replace(/\{\{(.+?)\}\}/g, (_, name) => {
    if (!addresses.has(name)) throw new Error(`there is no asset named ${name}`);
    return addresses.get(name);
  });
}

function emit(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const file = `${parse(name).name}-${hash}${extname(name)}`;
  writeFileSync(join(folder, file), content);
  addresses.set(name, `/assets/${file}`);
}

const { outputFiles } = buildSync({
  entryPoints: ["src/main.tsx"],
  outdir: folder,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  format: "esm",
  target: ["chrome105", "firefox110", "safari16"],
});

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const file of outputFiles) emit(parse(file.path).base, file.contents);
for (const name of readdirSync("static").filter((name) => name.startsWith("icon"))) {
  emit(name, readFileSync(join("static", name)));
}
emit("app.webmanifest", linked(readFileSync("static/app.webmanifest", "utf8")));
writeFileSync(join(folder, "index.html"), linked(readFileSync("static/index.html", "utf8")));
