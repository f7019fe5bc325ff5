// The Python that the page's workers run: Pyodide, its standard library and hexhall's pure parts,
// and as the engines NumPy and the bots that need it.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { loadPyodide } from "pyodide";

const MANIFEST = JSON.parse(readFileSync("package.json", "utf8"));
const PYTHON = process.env.PYTHON ?? "python";
/** scripts/build_page.py installs these, at the versions in constraints.txt. */
const LIBRARIES = MANIFEST.pythonLibraries;
const LOCK = "node_modules/pyodide/pyodide-lock.json";
/** The gzip level for what the build has to wait for. */
const QUICKLY = 6;
/** A download that breaks loses at most one part. */
const PART_BYTES = 500_000;

function libraryFolders() {
  const script = `import importlib.metadata as m, json, sys
print(json.dumps([str(m.distribution(name).locate_file("")) for name in sys.argv[1:]]))`;
  return new Set(JSON.parse(execFileSync(PYTHON, ["-c", script, ...LIBRARIES])));
}

/** NumPy's own build for this Pyodide, which pip fetches once. */
async function numpyFolder() {
  const { abi_version, python } = JSON.parse(readFileSync(LOCK, "utf8")).info;
  const platform = `pyemscripten_${abi_version}_wasm32`;
  const folder = resolve(`node_modules/.cache/numpy-${MANIFEST.numpy}-${platform}`);
  if (existsSync(folder)) return folder;
  await promisify(execFile)(
    PYTHON,
    [
      ...["-m", "pip", "install", `numpy==${MANIFEST.numpy}`, "--disable-pip-version-check"],
      ...[
        "--no-deps",
        "--no-compile",
        "--only-binary=:all:",
        "--ignore-requires-python",
        `--target=${folder}.part`,
        "--upgrade",
      ],
      ...[`--platform=${platform}`, `--python-version=${python}`],
    ],
    { env: { ...process.env, PIP_CONSTRAINT: "" } },
  );
  renameSync(`${folder}.part`, folder);
  return folder;
}

async function packedLibraries() {
  const numpy = numpyFolder();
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
  const [stdlib, hexhall] = ["/stdlib.zip", "/hexhall.zip"].map((zip) =>
    inParts(pyodide.FS.readFile(zip)),
  );
  pyodide.mountNodeFS("/numpy", await numpy);
  const kernels = pyodide.globals.get("pack_engines")("/engines.zip", [...roots, "/numpy"]);
  const routes = pyodide.pyimport("hexhall.calls").routes_for_page();
  return {
    stdlib,
    hexhall,
    engines: inParts(pyodide.FS.readFile("/engines.zip"), QUICKLY),
    kernels,
    routes,
  };
}

/**
 * Gzipped here, since a static host may compress nothing. Some hosts mark any file that begins as
 * gzip does with `Content-Encoding`, which breaks a part of one. So each begins with a spare byte.
 */
async function inParts(content, level = 9) {
  const packed = await promisify(gzip)(content, { level });
  return Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, index) =>
    Buffer.concat([Buffer.of(0), packed.subarray(index * PART_BYTES, (index + 1) * PART_BYTES)]),
  );
}

/**
 * By name, each file's `parts`. They are four files, so that most upgrades change only one or two.
 * `kernels` is the name of their file, and `routes` are those of `hexhall.calls`, as JSON.
 */
export async function packPython() {
  const wasm = inParts(readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
  const { routes, kernels, ...libraries } = await packedLibraries();
  const files = Object.entries({ wasm, ...libraries });
  const parts = await Promise.all(files.map(async ([name, all]) => [name, await all]));
  return { routes, kernels, parts };
}
