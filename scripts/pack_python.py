"""Runs inside Pyodide, and packs what the page's workers import into zip files.

Compiling is most of Python's start in a browser, so all that a start loads goes in as bytecode.
"""

import sys

import hexhall.local.calls  # noqa: F401


def loaded_files() -> set[str]:
    return {file for module in sys.modules.values() if (file := getattr(module, "__file__", None))}


#: Taken before this script's own imports.
LOADED = loaded_files()

import py_compile  # noqa: E402
from importlib import import_module  # noqa: E402
from importlib.metadata import files  # noqa: E402
from pathlib import Path  # noqa: E402
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo  # noqa: E402

#: The files that those modules read. `run` watches them too.
DATA = ("book.txt", "first_moves.json", "puzzles.jsonl", "set.json")
WITHOUT_DOCSTRINGS = 2
ENGINES_DATA = ("network.npz", "weights.json")
#: The engines' modules, which load the kernels' own.
ENGINES = (
    "hexhall.local.thinking",
    "hexhall.analysis.hex.search",
    "hexhall.analysis.prism.search",
    "hexhall.bots.hex.search",
    "hexhall.learn.hex.judging",
    "hexhall.learn.hex.marks",
)


def add(archive: ZipFile, name: str, content: bytes, is_loaded: bool, optimize: int = 0) -> None:
    """Entries have no dates, so that the same sources give the same file."""
    if is_loaded:
        source = Path("/tmp/source.py")
        source.write_bytes(content)
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), "/tmp/made.pyc", name, True, optimize, unchecked)
        name, content = f"{name}c", Path("/tmp/made.pyc").read_bytes()
    archive.writestr(ZipInfo(name), content, ZIP_STORED if is_loaded else ZIP_DEFLATED, 9)


def pack_standard_library(target: str) -> None:
    """Packages that no start touches are left out. The rest stays, for what is imported late."""
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library) as given, ZipFile(target, "w") as archive:
        loaded = {name for name in given.namelist() if f"{library}/{name}" in LOADED}
        folders = {"", *(name.rpartition("/")[0] for name in loaded)}
        for name in given.namelist():
            if name.rpartition("/")[0] in folders:
                add(archive, name, given.read(name), name in loaded)


def pack_hexhall(target: str, roots: list[str], libraries: list[str]) -> None:
    modules = {Path(file) for file in LOADED}
    data = {
        file for module in modules for name in DATA if (file := module.with_name(name)).exists()
    }
    with ZipFile(target, "w") as archive:
        for root in roots:
            for file in sorted(file for file in modules | data if file.is_relative_to(root)):
                add(archive, str(file.relative_to(root)), file.read_bytes(), file in modules)
        for library in libraries:
            for licence in files(library) or []:
                if licence.name.startswith("LICENSE"):
                    add(archive, f"licences/{library}.txt", licence.read_binary(), False)


def pack_engines(target: str, roots: list[str]) -> str:
    """What the second worker loads beyond the first's. Returns the name of the kernels' file."""
    sys.path.insert(0, roots[-1])
    from hexhall.bots import wasm
    from hexhall.bots.wasm.calling import stand_in

    stand_in(lambda name: id)
    for name in ENGINES:
        import_module(name)
    # NumPy imports more as it reads a file.
    import_module("hexhall.bots.hex.network").shipped()
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    modules = {Path(file) for file in loaded_files() - LOADED}
    data = {module.with_name(name) for module in modules for name in ENGINES_DATA}
    licences = set(Path(roots[-1]).glob("*.dist-info/licenses/**/*"))
    with ZipFile(library) as given, ZipFile(target, "w") as archive:
        for file in sorted(modules | set(filter(Path.is_file, data | licences))):
            root = next(root for root in (library, *roots) if file.is_relative_to(root))
            name = str(file.relative_to(root))
            content = given.read(name) if root == library else file.read_bytes()
            if name.endswith(".py"):
                add(archive, name, content, True, WITHOUT_DOCSTRINGS if root == roots[-1] else 0)
            else:
                archive.writestr(ZipInfo(name), content)
    return wasm.file_name()
