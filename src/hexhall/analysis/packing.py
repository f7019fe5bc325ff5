"""A search as bytes, so that another process can go on with it.

Its arrays are mostly still zeros, and only the blocks that are not are kept. The bytes are a
pickle, so they must never leave the server that made them.
"""

import io
import pickle
from threading import Lock
from typing import Any

import numpy as np

from hexhall.analysis.search import Search

_BLOCK_WORDS = 32
_LOCK = type(Lock())


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, _LOCK):
            return _new_lock, ()
        if not isinstance(value, np.ndarray) or not value.size or value.nbytes % (8 * _BLOCK_WORDS):
            return NotImplemented
        blocks = _blocks(value)
        used = np.flatnonzero(np.bitwise_or.reduce(blocks, axis=1))
        return _array, (value.shape, value.dtype, used.tobytes(), blocks[used].tobytes())


def pack(search: Search[Any]) -> bytes:
    _Packer(file := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(search)
    return file.getvalue()


def unpack(packed: bytes) -> Search[Any]:
    search: Search[Any] = pickle.loads(packed)
    return search


def _blocks(array: Any) -> Any:
    return array.reshape(-1).view(np.uint64).reshape(-1, _BLOCK_WORDS)


def _array(shape: tuple[int, ...], kind: Any, used: bytes, blocks: bytes) -> Any:
    array = np.zeros(shape, kind)
    _blocks(array)[np.frombuffer(used, np.intp)] = _blocks(np.frombuffer(blocks, np.uint64))
    return array


def _new_lock() -> Any:
    return Lock()
