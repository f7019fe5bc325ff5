"""Games as they are stored and exchanged.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

from hexhall.records.formats import read, read_record, write_record
from hexhall.records.json_format import from_dict, from_json, to_dict, to_json
from hexhall.records.limits import MAX_RECORD_BYTES
from hexhall.records.notation import Format
from hexhall.records.notices import ReadingNotice
from hexhall.records.record import Record, RecordError

__all__ = [
    "MAX_RECORD_BYTES",
    "Format",
    "ReadingNotice",
    "Record",
    "RecordError",
    "from_dict",
    "from_json",
    "read",
    "read_record",
    "to_dict",
    "to_json",
    "write_record",
]
