"""The words of a typed move list, in English and Korean."""

import re
from enum import Enum, auto
from typing import NamedTuple

from hexhall.games.hex import PASS, SWAP_PIECES, SWAP_SIDES


class Kind(Enum):
    MOVE = auto()
    COLOUR = auto()
    #: The colour before it, or else the one to move, gives up.
    GIVES_UP = auto()
    #: The colour beside it has won.
    WINS = auto()
    #: How it won.
    BY = auto()
    #: `1-0` or `0-1`.
    SCORE = auto()
    #: A move's number.
    NUMBER = auto()
    UNDO = auto()
    OTHER = auto()


class Word(NamedTuple):
    kind: Kind
    meaning: str
    written: str


_PARTICLE = r"(?:돌|색)?(?:이|가|은|는|의)?"
#: The first pattern that matches counts. Without a kind it is dropped, as all punctuation is.
_VOCABULARY: list[tuple[str, Kind | None, str]] = [
    (
        r"(?:no|without|declines?(?: the)?) swap\b|swap(?: rule|(?=:? (?:yes|no|on|off|allowed)))",
        None,
        "",
    ),
    (r"스[왑왚와]프? ?(?:없|있|안|룰|규칙|허용)\w*", None, ""),
    (r"(?:undo|takeback)\b|무르기", Kind.UNDO, ""),
    (r"(?<![\w.])\d+ ?\.\.\.", Kind.COLOUR, "white"),
    (r"(?<![\w.:])\d{1,3}(?=[.)](?!\d)|수)", Kind.NUMBER, ""),
    (r"swap[ _-]?sides\b", Kind.MOVE, SWAP_SIDES),
    (r"(?:swap[ _-]?pieces|swap(?:s|ped)?)\b|스[왑왚와]프?|교환", Kind.MOVE, SWAP_PIECES),
    (r"pass(?:es|ed)?\b|패스", Kind.MOVE, PASS),
    (r"(?:by )?resignation\b|(?<=\+)r(?:esign)?\b", Kind.BY, "resign"),
    (r"(?:on|by) time\b|(?<=\+)t(?:ime)?\b", Kind.BY, "time"),
    (r"by forfeit\b|(?<=\+)f(?:orfeit)?\b", Kind.BY, "forfeit"),
    (r"(?:기권|불계) ?승\w*", Kind.WINS, "resign"),
    (r"시간 ?승\w*", Kind.WINS, "time"),
    (r"(?:wins|won|winner)\b|(?<=\b[bw])\+|승(?:리|자)?\b|이김", Kind.WINS, "decision"),
    (r"resign(?:s|ed)?\b|기권\w*|항복\w*", Kind.GIVES_UP, "resign"),
    (r"forfeit(?:s|ed)?\b|몰수\w*", Kind.GIVES_UP, "forfeit"),
    (r"(?<![\w-])(?:1 ?[-–] ?0|0 ?[-–] ?1)(?![\w-])", Kind.SCORE, ""),
    # No board has a column `w` or one of two letters, so `wd4` and `bd4` name a colour.
    (rf"(?:black|b)\b|b(?=[a-s]\d)|(?:흑|검정|검은|선공){_PARTICLE}|●|⚫", Kind.COLOUR, "black"),
    (rf"(?:white|w)\b|w(?=[a-s]\d)|(?:백|하양|흰|후공){_PARTICLE}|○|⚪", Kind.COLOUR, "white"),
    (rf"red\b|(?:빨강|빨간|홍){_PARTICLE}|🔴", Kind.COLOUR, "red"),
    (rf"orange\b|주황{_PARTICLE}|🟠", Kind.COLOUR, "orange"),
    (rf"blue\b|(?:파랑|파란|청){_PARTICLE}|🔵", Kind.COLOUR, "blue"),
    (r"[a-z]{1,2}\d{1,3}(?=(?:[a-z]{1,2}\d{1,3}){0,800}(?![a-z\d]))", Kind.MOVE, ""),
    (r"(?:moves?|play(?:s|ed)?|and|then|at|result|turn|no|to|first)\b", None, ""),
    (r"(?:수순|기보|결과|번호|그리고|다음|두고|차례|선)\b", None, ""),
    (r"(?<=\d)(?:에|을|를|번째|번|수째|수)\b|\d+(?:st|nd|rd|th)?(?![a-z\d])", None, ""),
    (r"[^\W_]+", Kind.OTHER, ""),
]
_SWAP_RULE = re.compile(
    r"(?i)swap(?: rule|:? (?:yes|on|allowed))\b|스[왑왚와]프? ?(?:있|룰|규칙|허용)"
)
_NO_SWAP_RULE = re.compile(
    r"(?i)\b(?:no|without)(?: the)? swap|swap rule[ :=]*(?:is )?(?:no|off|false|none|disabled)"
    r"|스[왑왚와]프? ?(?:룰|규칙|허용)\w? ?:? ?(?:없|안|미|끔)"
)
_ROW = re.compile(r"[ -]\d+(?![\d.):])")
_WORD = re.compile("|".join(f"({pattern})" for pattern, *_ in _VOCABULARY))


def words_of(line: str) -> list[Word]:
    """Splits a line, which must be in lower case, into its words."""
    words = []
    for found in _WORD.finditer(line.replace("_", " ")):
        _, kind, meaning = _VOCABULARY[(found.lastindex or 0) - 1]
        # `b 4` is a cell with a slip in it, and `b` no colour.
        if found[0] == "b" and _ROW.match(line, found.end()):
            kind = Kind.OTHER
        if kind:
            words.append(Word(kind, meaning or found[0], found[0]))
    return words


def names_swap_rule(text: str) -> bool:
    """Whether it says that the game has the rule, which no move need show."""
    return _SWAP_RULE.search(text) is not None and _NO_SWAP_RULE.search(text) is None
