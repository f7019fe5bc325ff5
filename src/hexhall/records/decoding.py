"""A record's bytes as text."""

import codecs
import re

from charset_normalizer import from_bytes

from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import RecordError

#: Bytes of other charsets also decode in these, so each is only a guess. With their common names.
_GUESSES = {"cp949": "EUC-KR", "cp1252": "Latin-1", "latin_1": "Latin-1"}
#: What a file that names no charset may be in. With no list, short files are often misread.
_USUAL = ["ascii", "utf_8", *_GUESSES]
#: Any even number of bytes reads as these, but a record in them has zero bytes.
_WIDE = [f"utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")]
#: Windows programs give these names to their own, larger charsets.
_SUPERSETS = {
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "big5": "cp950",
}
_CA = re.compile(rb"(?<![A-Z])CA\s*\[\s*([\w.:-]{1,40})\s*\]")


def decode(data: bytes, notices: Notices) -> str:
    """Raises RecordError."""
    charsets = _charsets(data)
    # Moves look like noise to the usual threshold, which is meant for prose.
    tried, noise = ([*_WIDE, *charsets], 2) if charsets is _USUAL and 0 in data else (charsets, 20)
    matches = from_bytes(data, threshold=noise, cp_isolation=tried, preemptive_behaviour=False)
    if not matches:
        message = "the record is not text, is cut off, or is not in the charset of its CA"
        raise RecordError(message, detail="not_text")
    # We export UTF-8, so that reading wins however odd a name looks in it.
    best = min(matches, key=lambda match: match.encoding not in ("ascii", "utf_8"))
    if best.encoding in _GUESSES and charsets is _USUAL:
        notices.add(NoticeKind.CHARSET_GUESSED, _GUESSES[best.encoding])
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
