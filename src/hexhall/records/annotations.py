"""What a record may hold beside its main line: notes on positions, and variations."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Self

Shape = Literal["circle", "square", "triangle", "cross"]

#: Control characters, but for the line break.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Note:
    """What is said of one position. Marks and labels go by cell."""

    comment: str = ""
    marks: tuple[tuple[str, Shape], ...] = ()
    labels: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, comment: str, marks: Mapping[str, Shape], labels: Mapping[str, str]) -> Self:
        """A note, cleaned up so that every format can hold it."""
        lines = {cell: " ".join(_plain(text).split()) for cell, text in labels.items()}
        written = sorted(label for label in lines.items() if label[1])
        comment = "\n".join(line.rstrip() for line in _plain(comment).split("\n")).strip()
        return cls(comment, tuple(sorted(marks.items())), tuple(written))

    def __bool__(self) -> bool:
        return bool(self.comment or self.marks or self.labels)


def merged(notes: Sequence[Note]) -> Note:
    """Comments follow one another, and a cell keeps its last mark and label."""
    if len(notes) == 1:
        return notes[0]
    return Note.of(
        "\n\n".join(note.comment for note in notes if note.comment),
        dict(mark for note in notes for mark in note.marks),
        dict(label for note in notes for label in note.labels),
    )


#: A line's notes, each with the number of moves that lead to its position.
Notes = tuple[tuple[int, Note], ...]


@dataclass(frozen=True, slots=True)
class Edit:
    """A whole position, given as a record gives its start."""

    setup: tuple[tuple[int, tuple[str, ...]], ...]
    first: int


@dataclass(frozen=True, slots=True)
class Variation:
    """A line that leaves another after `ply` of that one's moves."""

    #: 0 is the main line, and the variations count from 1.
    parent: int
    ply: int
    moves: tuple[str, ...]
    notes: Notes = ()
    #: Where it begins, if not from the position that it leaves.
    edit: Edit | None = None


def _plain(text: str) -> str:
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return _CONTROLS.sub(lambda control: " " * control[0].isspace(), lines)
