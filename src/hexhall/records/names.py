"""Players' names, as every format can hold them."""

import re
from dataclasses import replace

from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import Record

#: The arena names a player by its engine's whole command.
MAX_NAME = 1000

#: Control characters, and the marks that reorder the text around a name.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain_name(name: str) -> str:
    return _CONTROLS.sub(lambda control: " " * control[0].isspace(), name)


def with_plain_names(record: Record, longest: int, notices: Notices) -> Record:
    names = tuple(plain_name(name)[:longest] for name in record.names)
    if names != record.names:
        notices.add(NoticeKind.NAMES_CHANGED, longest)
    return replace(record, names=names)
