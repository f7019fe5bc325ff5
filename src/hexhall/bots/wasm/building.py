"""The module's file, which is compiled once and kept beside the native kernels."""

import gzip
import os
import sys
import zlib
from functools import cache
from pathlib import Path

from filelock import FileLock

from hexhall.bots import NO_NUMBA, has_numba
from hexhall.bots.native.cache import folder_named, remove_unused
from hexhall.bots.wasm import file_name
from hexhall.games import SetupError

#: With these, Numba's IR is not yet shaped for this machine's CPU.
_VARIABLES = {
    "NUMBA_OPT": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_BOUNDSCHECK": "0",
}
#: Each file that the page's worker fetches begins with this (`web/python.mjs`).
_SPARE_BYTE = b"\0"
#: In place of the module, it tells a page that it has no engines.
NO_MODULE = _SPARE_BYTE + gzip.compress(b"", mtime=0)


@cache
def _path() -> Path:
    if not has_numba():
        raise SetupError(NO_NUMBA)
    if (folder := folder_named(Path(file_name()).stem)) is None:
        raise SetupError("the compiled bots cannot be kept; set HEXHALL_CACHE")
    return folder / "module.gz"


def kept() -> bytes | None:
    """The file, if it is there and whole. Raises SetupError if it never can be."""
    path = _path()
    try:
        packed = path.read_bytes()
        os.utime(path.parent)
        return _SPARE_BYTE + packed if gzip.decompress(packed) else None
    except (OSError, EOFError, zlib.error):
        return None


def built() -> bytes:
    """The file, compiled if need be. That takes a minute, and a process that has no other use for
    Numba. Raises SetupError."""
    path = _path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name("lock")):
        if file := kept():
            return file
        if "numba" in sys.modules:
            raise SetupError("this process has loaded Numba, and so cannot compile for browsers")
        os.environ.update(_VARIABLES)
        from hexhall.bots.wasm.compiling import compiled_module

        path.write_bytes(packed := gzip.compress(compiled_module(), mtime=0))
        remove_unused(path.parent)
        return _SPARE_BYTE + packed
