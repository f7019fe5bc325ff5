"""The names that people give themselves."""

import unicodedata

#: A server's host can set another limit.
LONGEST_NAME = 40

#: Marks that reorder the text around a name, and so could disguise a sentence that holds it.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy(name: str) -> str:
    """Raises ValueError."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _BIDI_CONTROLS for c in name):
        raise ValueError("a name cannot hold control characters")
    return name
