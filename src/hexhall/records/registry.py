"""The registry of pictures and foreign formats. A game that is not listed has only our JSON."""

from hexhall.records import hex as hex_records
from hexhall.records import prism as prism_records
from hexhall.records.notation import Notation

NOTATIONS: dict[str, Notation] = {"hex": hex_records.NOTATION, "prism": prism_records.NOTATION}
