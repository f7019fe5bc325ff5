"""The codes of rooms and groups: eight digits, which any keyboard can type."""

import re
import unicodedata
from random import Random


def new_code(rng: Random) -> str:
    return str(rng.randrange(10_000_000, 100_000_000))


def read_code(text: str) -> str:
    """The code without the spaces, dashes and full-width digits that people type."""
    return re.sub(r"[\s\-\u2010-\u2015\u2212]", "", unicodedata.normalize("NFKC", text))


def is_code(text: str) -> bool:
    return re.fullmatch("[0-9]{8}", text) is not None
