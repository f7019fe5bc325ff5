"""The registry of other programs' formats. A game that is not listed has only our own."""

from hexhall.records import hex as hex_records
from hexhall.records.notation import Notation

NOTATIONS: dict[str, Notation] = {"hex": hex_records.NOTATION}
