"""Putting a typed list's moves in the order in which they were played."""

from itertools import pairwise, takewhile, zip_longest

from hexhall.games.hex import BLACK, WHITE
from hexhall.records.hex.list_words import Kind, Word
from hexhall.records.hex.transcript import GIVING_UP, Turn
from hexhall.records.notices import NoticeKind, Notices


def by_number(words: list[Word], notices: Notices) -> list[Word]:
    """The words without their move numbers, and in the order of those. A second 1 is a new game."""
    groups: list[tuple[int, list[Word]]] = [(0, [])]
    has_begun = False
    for place, word in enumerate(words):
        if word.kind is not Kind.NUMBER:
            groups[-1][1].append(word)
            has_begun |= groups[-1][0] == 1 and word.kind is Kind.MOVE
        elif word.meaning == "1" and has_begun:
            notices.add(NoticeKind.OTHER_GAMES, words[place:].count(word))
            break
        else:
            groups.append((int(word.meaning), []))
    numbers = [number for number, _ in groups]
    if sorted(numbers) == list(range(len(numbers))):
        groups.sort(key=lambda group: group[0])
    # Numbers count single moves, or else pairs.
    steps = [(_moves(group), after - n) for (n, group), (after, _) in pairwise(groups[1:])]
    if any(moves != step for moves, step in steps) and set(steps) != {(2, 1)}:
        notices.add(NoticeKind.ORDER_DOUBTFUL)
    return [word for _, group in groups for word in group]


def _moves(words: list[Word]) -> int:
    return sum(word.kind in (Kind.MOVE, Kind.GIVES_UP) for word in words)


def interleaved(turns: list[Turn], notices: Notices) -> list[Turn]:
    """For `Black: a1 b2` and then `White: c3 d4`, which list each colour's moves apart."""
    moves = list(takewhile(lambda turn: turn.move not in GIVING_UP, turns))
    named = {n: turn.colour for n, turn in enumerate(moves) if turn.colour}
    if sorted(named.values()) != [BLACK, WHITE] or 0 not in named or 1 in named:
        return turns
    notices.add(NoticeKind.ORDER_GUESSED)
    sides = {named[0]: moves[: max(named)], named[max(named)]: moves[max(named) :]}
    black, white = ([Turn(turn.move, c) for turn in sides[c]] for c in (BLACK, WHITE))
    merged = [turn for pair in zip_longest(black, white) for turn in pair if turn]
    return merged + turns[len(moves) :]
