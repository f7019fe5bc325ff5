"""Keeping an SQLite file to one server. Two would each go by their own memory of a room."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from hexhall.storage.errors import StoreError


class Ownership:
    """A lock on a hidden file beside the database. It goes with the process, however that ends."""

    def __init__(self, database: Path) -> None:
        """Raises StoreError if another server has the file, or OSError."""
        path = database.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        # Windows lets nobody read a locked file, so the address has one of its own.
        self._address = path.with_name(f".{path.name}.address")
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise StoreError(
                f"another hexhall is using {path}, {self._owner()}. "
                "Play there, stop it, or choose another --database"
            ) from None
        self._address.unlink(missing_ok=True)

    def announce(self, address: str) -> None:
        """A full disk must not keep a server from starting."""
        with suppress(OSError):
            self._address.write_text(address, encoding="utf-8")

    def release(self) -> None:
        self._address.unlink(missing_ok=True)
        self._lock.release()

    def _owner(self) -> str:
        with suppress(OSError):
            return f"at {self._address.read_text(encoding='utf-8')}"
        return "and is still starting"
