"""Prism Hex has a picture, and no record format other than our JSON."""

from hexhall.records.notation import Notation
from hexhall.records.prism.picture import draw

NOTATION = Notation(draw)
