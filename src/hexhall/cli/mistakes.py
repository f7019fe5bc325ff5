"""How a command tells of a mistake."""

import sys
from typing import NoReturn


def report(message: str) -> NoReturn:
    """End with one line on standard error and exit status 2."""
    print(f"hexhall: {' '.join(message.split())}", file=sys.stderr)
    sys.exit(2)
