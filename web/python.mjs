// The Python that the page's worker runs: Pyodide, its standard library, and hexhall's pure parts.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

/** scripts/build_page.py installs these, at the versions in constraints.txt. */
const LIBRARIES = JSON.parse(readFileSync("package.json", "utf8")).pythonLibraries;
/** A download that breaks loses at most one part. */
const PART_BYTES = 500_000;

function libraryFolders() {
  const script = `import importlib.metadata as m, json, sys
print(json.dumps([str(m.distribution(name).locate_file("")) for name in sys.argv[1:]]))`;
  const python = process.env.PYTHON ?? "python";
  return new Set(JSON.parse(execFileSync(python, ["-c", script, ...LIBRARIES])));
}

async function packedLibraries() {
  const pyodide = await loadPyodide({
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONWARNINGS: "ignore::SyntaxWarning" },
  });
  const roots = [resolve("../src"), ...libraryFolders()].map((folder, index) => {
    pyodide.mountNodeFS(`/root${index}`, folder);
    return `/root${index}`;
  });
  pyodide.runPython(`import sys; sys.path += ${JSON.stringify(roots)}`);
  pyodide.runPython(readFileSync("../scripts/pack_python.py", "utf8"));
  pyodide.globals.get("pack_standard_library")("/stdlib.zip");
  pyodide.globals.get("pack_hexhall")("/hexhall.zip", roots, LIBRARIES);
  const [stdlib, hexhall] = ["/stdlib.zip", "/hexhall.zip"].map((zip) => pyodide.FS.readFile(zip));
  const routes = pyodide.pyimport("hexhall.calls").routes_for_page();
  return { stdlib, hexhall, routes };
}

/**
 * Gzipped here, since a static host may compress nothing. Some hosts mark any file that begins as
 * gzip does with `Content-Encoding`, which breaks a part of one. So each begins with a spare byte.
 */
function inParts(content) {
  const packed = gzipSync(content, { level: 9 });
  return Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, index) =>
    Buffer.concat([Buffer.of(0), packed.subarray(index * PART_BYTES, (index + 1) * PART_BYTES)]),
  );
}

/**
 * By name, each file's `parts`. They are three files, so that most upgrades change only one.
 * `routes` are those of `hexhall.calls`, as JSON.
 */
export async function packPython() {
  const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
  const { routes, ...libraries } = await packedLibraries();
  const files = Object.entries({ wasm, ...libraries });
  return { routes, parts: files.map(([name, content]) => [name, inParts(content)]) };
}
