"""Bytes to text, for files that do not say how they were written."""

import codecs
import re
from contextlib import suppress

from hexhall.records.record import RecordError

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_DECLARED = re.compile(rb"(?<![A-Z])CA\[([\w-]{1,30})\]")
_KNOWN = {"iso8859-1", "cp1252", "euc_kr", "cp949", "shift_jis", "gb2312", "gbk", "big5"}
#: Most Hangul is two high bytes, where an accented Latin letter stands among plain ones.
_HANGUL = re.compile(rb"[\xb0-\xc8][\xa1-\xfe]")


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32; else what an SGF's `CA` names; else CP949 or Latin-1."""
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if wide is None and b"\0" in data:
        wide = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    if wide:
        try:
            return data.decode(wide)
        except UnicodeDecodeError as error:
            raise RecordError("the record is not text, or is cut off") from error
    data = data.removeprefix(codecs.BOM_UTF8)
    for name in ("utf-8", *_declared(data), *["cp949"] * bool(_HANGUL.search(data))):
        with suppress(UnicodeDecodeError):
            return data.decode(name)
    return data.decode("latin-1")


def _declared(data: bytes) -> list[str]:
    with suppress(LookupError):
        if (found := _DECLARED.search(data)) and codecs.lookup(found[1].decode()).name in _KNOWN:
            return [found[1].decode()]
    return []
