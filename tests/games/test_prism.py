import hashlib
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from hexhall import Prism, Reason
from hexhall.games.prism import PIECES
from tests.plays import random_game

GAMES = (Path(__file__).parents[1] / "data/prism-games.jsonl").read_text().splitlines()


@pytest.mark.parametrize("game", [*map(json.loads, GAMES)], ids=lambda game: str(game["players"]))
def test_every_turn_of_a_checked_game(game):
    position = Prism(game["players"])
    for turn in game["turns"]:
        legal = sorted(position.legal_moves())
        assert position.colour == turn["colour"]
        assert ",".join(position.anchors(turn["colour"])) == turn["anchors"]
        assert len(legal) == turn["legal_count"]
        assert hashlib.sha1("\n".join(legal).encode()).hexdigest()[:12] == turn["legal_sha1"]
        assert {position.refusal(move): move for move in turn["refused"].values()} == turn[
            "refused"
        ]
        position = position.play(turn["move"])
    assert position.is_over
    assert list(position.cells_left) == game["cells_left"]


def test_the_set_and_the_boards_have_their_counts():
    assert Counter(piece.size for piece in PIECES.values()) == {1: 1, 2: 1, 3: 3, 4: 5, 5: 8}
    assert sum(len(piece.forms) for piece in PIECES.values()) == 92
    assert [Prism(n).board.empty.bit_count() for n in range(2, 7)] == [295, 241, 295, 463, 463]


@pytest.mark.parametrize(
    ("others", "reason"),
    [
        ({2: ["p15,o16"]}, Reason.BRIDGE_BLOCKED),
        ({3: ["p15,o16"]}, Reason.BRIDGE_BLOCKED),
        ({2: ["p15"], 4: ["o16"]}, None),
        ({2: ["p15", "o16,n17"]}, None),
        ({2: ["p15"]}, None),
    ],
)
def test_only_one_piece_on_both_flanks_cuts_a_bridge(others, reason):
    assert Prism(2).set_up({1: ["o14,o15"], **others}).refusal("p16") is reason


def test_a_piece_is_played_once_and_must_be_of_the_set():
    position = Prism(4).set_up({1: ["f12"]})
    for move in ("g13", "g13,g15", "g13,g13", "g13,g14,g15,g16,g17,g18"):
        assert position.refusal(move) is Reason.NO_SUCH_PIECE


def test_a_colour_whose_start_is_taken_is_passed_over():
    position = Prism(4).set_up({3: ["x3"]}).play("f12")
    assert position.is_finished(2)
    assert position.colour == 3


def test_equal_hands_share_a_rank():
    ends = (list(random_game(Prism(6), seed))[-1][0] for seed in range(20))
    end = next(end for end in ends if len(set(end.cells_left)) < 6)
    assert list(end.ranks) == [sorted(end.cells_left).index(left) + 1 for left in end.cells_left]


def test_the_timer_draws_a_piece_first_and_then_a_place():
    rng = Random(1)
    sizes = Counter(Prism(4).random_move(rng).count(",") + 1 for _ in range(900))
    fitting = len(Prism(4).fitting(1))
    assert sizes[1] == pytest.approx(900 / fitting, rel=0.35)


def test_a_view_guides_only_the_viewers_colours():
    assert [guide.colour for guide in Prism(2).view_for([2]).guides] == [2, 4]
    assert Prism(2).view().guides == []


@pytest.mark.parametrize("players", range(2, 7))
def test_a_guide_that_is_kept_from_move_to_move_is_the_one_built_afresh(players):
    rng, memo, seats = Random(players), {}, range(1, players + 1)
    for position, _ in random_game(Prism(players), players):
        watching = rng.sample(seats, rng.randint(1, players))
        kept = position.with_guides(position.view(), watching, memo)
        assert kept == position.view_for(watching)
        assert all(guide.fitting == position.fitting(guide.colour) for guide in kept.guides)


@pytest.mark.parametrize("players", range(2, 7))
def test_a_colours_anchors_after_a_move_are_those_of_the_whole_table(players):
    rng = Random(players)
    for position, _ in random_game(Prism(players), players):
        if colour := position.colour:
            _, cells = rng.choice(list(position.placements(colour)))
            whole = position.board.after(colour, cells)
            assert position.board.anchors_after(colour, cells) == whole.anchors(colour)
