"""What must hold for any game, on seeded random play."""

import pickle
import subprocess
import sys
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import hexhall
from hexhall import (
    GameError,
    Hex,
    IllegalMoveError,
    MalformedMoveError,
    Prism,
    Reason,
    Record,
    RecordError,
    SetupError,
    read_record,
    write_record,
)
from hexhall.games import new_game
from tests.plays import STARTS, label, random_game
from tests.tiers import by_tier

every_game = pytest.mark.parametrize("start", STARTS, ids=label)
whole_games = settings(max_examples=by_tier(10, 100))
seeds = st.integers(0, 2**32)


@every_game
@whole_games
@given(seeds)
def test_an_open_position_has_a_mover_and_distinct_legal_moves(start, seed):
    rng = Random(seed)
    for position, move in list(random_game(start, seed))[:-1]:
        legal = position.legal_moves()
        assert len(set(legal)) == len(legal)
        assert position.turn == position.owners[position.colour - 1]
        assert not position.is_finished(position.turn)
        assert position.winners == position.ranks == ()
        assert position.random_move(rng) in legal
        assert position.refusal(rng.choice(legal)) is None
        assert position.spell(move.upper()) == move


@every_game
@whole_games
@given(seeds)
def test_a_game_ends_with_everyone_ranked_and_takes_no_more_moves(start, seed):
    *_, (_, last_move), (end, _) = random_game(start, seed)
    assert end.turn is None
    assert end.legal_moves() == []
    assert len(end.ranks) == end.seats
    assert end.winners
    assert end.refusal(last_move) is Reason.GAME_OVER


@every_game
@whole_games
@given(seeds)
def test_playing_leaves_a_position_as_it_was_and_repeats_exactly(start, seed):
    for position, move in list(random_game(start, seed))[:-1:5]:
        before = pickle.loads(pickle.dumps(position))
        after = position.play(move)
        assert position == before != after
        assert hash(before.play(move)) == hash(after)
        assert str(before.play(move)) == str(after) != str(position)
        assert after.is_over or after.refusal(move) is not None


@every_game
@given(st.text(max_size=12) | st.from_regex(r"[a-z]{1,2}[0-9]{1,2}(,[a-z][0-9]{1,2}){0,5}"))
@example("a0")
@example("zz999")
@example("a1," * 1000)
def test_any_text_is_legal_or_gets_a_short_error_of_the_right_kind(start, text):
    try:
        spelt = start.spell(text)
    except MalformedMoveError:
        spelt = None
    if spelt in start.legal_moves():
        assert start.play(text) == start.play(spelt)
    else:
        with pytest.raises(IllegalMoveError if spelt else MalformedMoveError) as caught:
            start.play(text)
        assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("go", {}),
        ("hex", {"size": 2}),
        ("hex", {"size": 20}),
        ("hex", {"size": 7.0}),
        ("hex", {"swap": 1}),
        ("hex", {"players": 2}),
        ("prism", {"players": 1}),
        ("prism", {"players": 7}),
        ("prism", {"players": True}),
    ],
)
def test_bad_options_are_refused(game, options):
    with pytest.raises(SetupError):
        new_game(game, options)


@pytest.mark.parametrize(
    ("kind", "mistake"),
    [
        (SetupError, lambda: Hex(size=2)),
        (SetupError, lambda: Prism().hand(9)),
        (SetupError, lambda: Hex().set_up({"black": ["a1", "a1"]})),
        (MalformedMoveError, lambda: Hex().play("dance")),
        (IllegalMoveError, lambda: Prism().play("o15")),
        (RecordError, lambda: read_record(b"\xff\xfe\x00")),
        (RecordError, lambda: write_record(Record.new("prism"), "sgf")),
        (GameError, lambda: Record.new("hex").rewind(1)),
        (GameError, lambda: Record.new("hex").resign(3)),
    ],
)
def test_a_mistake_can_be_caught_as_a_game_error_or_a_value_error(kind, mistake):
    with pytest.raises(kind) as caught:
        mistake()
    assert isinstance(caught.value, GameError)
    assert isinstance(caught.value, ValueError)


def test_every_public_error_is_a_game_error():
    public = [getattr(hexhall, name) for name in hexhall.__all__]
    errors = [kind for kind in public if isinstance(kind, type) and issubclass(kind, Exception)]
    assert len(errors) >= 5
    assert all(issubclass(kind, GameError) for kind in errors)


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("import hexhall", "hexhall.bots"),
        ("import hexhall.rooms", "hexhall.bots"),
        ("from hexhall import bots, Hex; bots.choose_move(Hex(), 'normal')", "platformdirs"),
    ],
)
def test_rules_rooms_and_plain_bots_load_nothing_heavy(program, unwanted):
    heavy = {"fastapi", "msgspec", "numba", "numpy", "pydantic", "sqlalchemy", "typer", unwanted}
    script = f"{program}; import sys; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
