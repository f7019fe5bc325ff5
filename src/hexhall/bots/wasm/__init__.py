"""The same kernels as one WebAssembly module, for a browser.

`compiling` gets Numba's LLVM IR, `retarget` turns that into the module, and `building` keeps it. In
the browser, `calling` stands in for Numba.
"""

import hashlib
from functools import cache
from pathlib import Path

from hexhall.bots.native.sources import sources_of
from hexhall.bots.registry import LINEUPS


@cache
def file_name() -> str:
    """It holds a hash of the sources, so a page can name the module before that is compiled."""
    sources = [path for game in LINEUPS for path in sources_of(game)]
    digest = hashlib.sha256()
    for path in (*sources, *sorted(Path(__file__).parent.glob("*.py"))):
        digest.update(path.read_bytes())
    return f"kernels-{digest.hexdigest()[:20]}.bin"
