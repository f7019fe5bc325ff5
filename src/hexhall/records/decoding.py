"""A record's bytes as text."""

import codecs
import re

from charset_normalizer import from_bytes

from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import RecordError

#: What a file that names no charset may be in. With no list, short files are often misread.
_USUAL = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    *("cp949", "cp1252", "latin_1"),
]
#: Windows programs give these names to their own, larger charsets.
_SUPERSETS = {"euc_kr": "cp949", "gb2312": "gb18030", "shift_jis": "cp932"}
_CA = re.compile(rb"(?<![A-Z])CA\s*\[\s*([\w.:-]{1,40})\s*\]")


def decode(data: bytes, notices: Notices) -> str:
    """Raises RecordError."""
    charsets = _charsets(data)
    # Moves look like noise to the usual threshold, which is meant for prose.
    matches = from_bytes(data, threshold=2, cp_isolation=charsets, preemptive_behaviour=False)
    if not matches:
        message = "the record is not text, is cut off, or is not in the charset of its CA"
        raise RecordError(message, detail="not_text")
    # We export UTF-8, so that reading wins however odd a name looks in it.
    best = min(matches, key=lambda match: match.encoding not in ("ascii", "utf_8"))
    # Any bytes at all can be read in these two.
    if best.encoding in ("cp1252", "latin_1") and charsets is _USUAL:
        notices.add(NoticeKind.CHARSET_GUESSED, "Latin-1")
    return str(best)


def _charsets(data: bytes) -> list[str]:
    """An editor that saves a file again leaves its `CA` as it was, to or from UTF-8."""
    declared = _CA.search(data)
    try:
        name = codecs.lookup(declared[1].decode() if declared else "utf-8").name
    except LookupError:
        return _USUAL
    if name.startswith(("utf", "ascii")):
        return _USUAL
    return [name] if data.isascii() else [_SUPERSETS.get(name, name), "utf_8"]
