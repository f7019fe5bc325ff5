"""Telling Hex from the other games that are written as SGF."""

import re
from collections.abc import Mapping

from hexhall.games import quoted
from hexhall.games.hex import PASS, SWAP_WORDS
from hexhall.records.hex.sgf_faults import properties_of
from hexhall.records.hex.sgf_nodes import COLOURS, SgfNode
from hexhall.records.hex.transcript import GIVING_UP
from hexhall.records.record import RecordError

_HEX = re.compile(r"\+?0*11|hex", re.IGNORECASE)
_NO_POINTS = {"", PASS, *SWAP_WORDS, *GIVING_UP}
_GO_RULES = re.compile(r"japanese|chinese|korean|aga|goe|nz|ing", re.IGNORECASE)


def check_game(text: str) -> None:
    """Raises RecordError. It needs no grammar, since some games bend that, as Blokus does."""
    found = list(properties_of(text))
    named = (one.value.strip() for one in found if re.sub("[a-z]", "", one.name) == "GM")
    if game := next(filter(None, named), None):
        if not _HEX.fullmatch(game):
            message = f"the SGF is of another game: GM is {quoted(game)}, not 11"
            raise RecordError(message, "other_game")
    elif any(re.search(r";\s*[0-9]\s*\Z", one.before) for one in found):
        # Games for more than two number their colours.
        raise _another_game()


def is_little_golem(facts: Mapping[str, str], nodes: list[SgfNode]) -> bool:
    """Raises RecordError if a file that has no GM shows that it is of another game."""
    if "GM" in facts:
        return False
    moves = [(name, node[name][0]) for node in nodes for name in COLOURS if name in node]
    points = [point for _, point in moves if point.lower() not in _NO_POINTS]
    stones = [point for node in nodes for name in ("AB", "AW") for point in node.get(name, ())]
    cells = [
        point for point in points + stones if re.fullmatch(r"(?i)[a-z][0-9]{1,2}(:.*)?", point)
    ]
    lettered = [point for point in points + stones if re.fullmatch("[a-z]{2}", point)]
    # One mistyped move is reported as a bad move, and not as another game.
    if 2 * len(cells + lettered) < len(points) and len(points) > 1:
        raise _another_game()
    is_go = "KM" in facts or _GO_RULES.fullmatch(facts.get("RU", ""))
    if is_go and not cells:
        raise _another_game()
    if not lettered and "littlegolem" not in facts.get("SO", "").lower():
        return False
    # Its events begin with their game, and only its Hex and Go have points of two letters.
    event = re.match(r"([a-z]+)\d*\.", facts.get("EV", ""))
    is_foreign = event[1] != "hex" if event else len(cells) > len(lettered)
    begins_black = moves and moves[0][0] == "B"
    if is_foreign or is_go or begins_black or stones or any("" in node for node in nodes):
        raise _another_game()
    return True


def _another_game() -> RecordError:
    return RecordError("the SGF is of another game: Hex has GM[11]", "other_game")
