"""The page's strings, taken from its source."""

import json
import subprocess
from functools import cache
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"

_READ = """
import { buildSync } from "esbuild";
const [entry, prefix] = process.argv.slice(1);
const entryPoints = [entry];
const [file] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
const source = await import(`data:text/javascript,${encodeURIComponent(file.text)}`);
function flat(value, path) {
  if (typeof value === "function") {
    try {
      return flat(value(2, 3, 4), path);
    } catch {
      return [[path, value(["2", "3"])]];
    }
  }
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, part]) => flat(part, path ? `${path}.${key}` : key));
}
console.log(JSON.stringify(Object.fromEntries(flat(source.default, prefix))));
"""


def _read(file, prefix):
    command = ["node", "--input-type=module", "--eval", _READ, file, prefix]
    return json.loads(subprocess.check_output(command, cwd=WEB))


@cache
def words(tag):
    """By dotted path, with a game's own under its name. Arguments are given as 2, 3 and 4."""
    found = _read(f"src/text/{tag}.ts", "")
    for file in WEB.glob(f"src/games/*/text/{tag}.ts"):
        found |= _read(file, file.parents[1].name)
    for file in WEB.glob(f"src/games/*/*/words/{tag}.ts"):
        found |= _read(file, f"{file.parents[2].name}.{file.parents[1].name}")
    for file in WEB.glob(f"src/screens/*/words/{tag}.ts"):
        found |= _read(file, file.parents[1].name)
    return found
