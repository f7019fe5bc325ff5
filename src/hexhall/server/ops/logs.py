"""The server's log: one line an event on standard error, as JSON unless that is a terminal."""

import json
import logging
import sys
from datetime import UTC, datetime

#: Never log a token, a seat key or a request's body.
log = logging.getLogger("hexhall")

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class _LineFormatter(logging.Formatter):
    """Writes a record and its `extra` fields on one line."""

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage().strip(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str) if self._as_json else " ".join(map(str, line.values()))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_LineFormatter(as_json=not sys.stderr.isatty()))
    # Libraries stay at warnings: their debugging output holds sockets' frames, and so tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(level.upper())
