"""What reading a record guessed or left out."""

import re
from dataclasses import dataclass
from enum import StrEnum

_LONGEST_VALUE = 60
_CELL = re.compile(r"(?<![a-z0-9])(?:[a-z][0-9]{1,2})+(?![a-z0-9])", re.IGNORECASE)


class NoticeKind(StrEnum):
    SIZE_GUESSED = "size_guessed"
    SIZE_IGNORED = "size_ignored"
    SKIPPED = "skipped"
    OTHER_GAMES = "other_games"
    CUT_OFF = "cut_off"
    UNDONE = "undone"
    AFTER_END = "after_end"
    VARIATIONS = "variations"
    VARIATIONS_CUT = "variations_cut"
    TREE_TOO_LARGE = "tree_too_large"
    ANNOTATIONS = "annotations"
    EDITED = "edited"
    PASSES = "passes"
    ORDER_GUESSED = "order_guessed"
    ORDER_DOUBTFUL = "order_doubtful"
    COLOURS_GUESSED = "colours_guessed"
    SWAP_GUESSED = "swap_guessed"
    RESULT_GUESSED = "result_guessed"
    RESULT_IGNORED = "result_ignored"
    NAMES_CHANGED = "names_changed"
    CHARSET_GUESSED = "charset_guessed"
    CLOCK_CUT = "clock_cut"
    CLOCK_IGNORED = "clock_ignored"
    UNCLOSED = "unclosed"


_MESSAGES = {
    NoticeKind.SIZE_GUESSED: "no size is given, so the board is a guess: {0}x{0} fits the moves",
    NoticeKind.SIZE_IGNORED: "the text also names the size {}, which is not used",
    NoticeKind.SKIPPED: "this text is left out: {!r}",
    NoticeKind.OTHER_GAMES: "only the first game is read; others left out: {}",
    NoticeKind.CUT_OFF: "the link ends in dots, so its last moves may be cut off",
    NoticeKind.UNDONE: "moves that were undone are a variation, and not part of the game: {}",
    NoticeKind.AFTER_END: "moves and edits after the end are not part of the game: {}",
    NoticeKind.VARIATIONS: "the main line is the game; variations kept beside it: {}",
    NoticeKind.VARIATIONS_CUT: "variations' moves that are illegal or past the limits: {} left out",
    NoticeKind.TREE_TOO_LARGE: "the variations and comments are too large to keep, and left out",
    NoticeKind.ANNOTATIONS: "annotations that hexhall cannot show are left out: {}",
    NoticeKind.EDITED: "the board is edited in mid-game; earlier moves that become its setup: {}",
    NoticeKind.PASSES: "a colour moves twice in a row; passes put in: {}",
    NoticeKind.ORDER_GUESSED: "each colour's moves are listed apart, and are taken to alternate",
    NoticeKind.ORDER_DOUBTFUL: "numbers, rows or labels do not fit the moves; check their order",
    NoticeKind.COLOURS_GUESSED: "no move names its colour, so the result's colour is a guess",
    NoticeKind.SWAP_GUESSED: "no move follows the swap, so it is taken for trading sides",
    NoticeKind.RESULT_GUESSED: "the result {!r} is taken to name the first mover first",
    NoticeKind.RESULT_IGNORED: "the result {!r} is unclear or at odds with the moves, and left out",
    NoticeKind.NAMES_CHANGED: "names are cut to {} characters, and lose control characters",
    NoticeKind.CHARSET_GUESSED: "the charset is a guess, {}; if text is garbled, save it as UTF-8",
    NoticeKind.CLOCK_CUT: "the clock is kept, but without this part: {!r}",
    NoticeKind.CLOCK_IGNORED: "the clock {} is not one that hexhall has, and is left out",
    NoticeKind.UNCLOSED: "a text seems to lack its closing bracket, and takes in {!r}",
}


@dataclass(frozen=True, slots=True)
class ReadingNotice:
    """Something that was guessed or left out."""

    kind: NoticeKind
    value: str
    """The count, the size or the text that it is about."""
    message: str
    """In English."""


class Notices(dict[NoticeKind, ReadingNotice]):
    """The notices of one reading. It keeps the last of each kind."""

    def add(self, kind: NoticeKind, value: object = "") -> None:
        text = brief(str(value))
        self[kind] = ReadingNotice(kind, text, _MESSAGES[kind].format(text))

    def skip(self, text: str) -> None:
        earlier = self.get(NoticeKind.SKIPPED)
        self.add(NoticeKind.SKIPPED, f"{earlier.value} / {text}" if earlier else text)

    def skip_prose(self, text: str) -> None:
        """Skipped titles and chat get a notice only if they may hold a move."""
        for line in filter(holds_a_cell, text.splitlines()):
            self.skip(line)


def holds_a_cell(text: str) -> bool:
    return _CELL.search(text) is not None


def first_cell(text: str) -> int:
    """The index of the first cell's name in the text, or 0 if there is none."""
    return found.start() if (found := _CELL.search(text)) else 0


def brief(text: str) -> str:
    """Someone's input, on one short line."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= _LONGEST_VALUE else f"{line[: _LONGEST_VALUE - 1]}…"
