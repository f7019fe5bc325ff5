from random import Random

import pytest

from hexhall import GameError, Hex, Prism, SetupError
from hexhall.bots import Budget, Level, choose_move, prepare
from tests.plays import STARTS, label, random_game

QUICK = Budget(seconds=60, playouts=500)


def winners(start, levels, seed):
    rng, position = Random(seed), start
    while not position.is_over:
        level = levels[position.turn - 1]
        move = choose_move(position, level, rng, QUICK) if level else position.random_move(rng)
        position = position.play(move)
    return position.winners


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("start", STARTS, ids=label)
def test_a_bot_moves_legally_and_repeats_itself_from_a_seed(start, level):
    *positions, (end, _) = random_game(start, 1)
    for position, _ in [*positions[:2], *positions[2::15], positions[-1]]:
        move = choose_move(position, level, Random(7), QUICK)
        assert move in position.legal_moves()
        assert move == choose_move(position, level, Random(7), QUICK)
    with pytest.raises(GameError):
        choose_move(end, level)


@pytest.mark.parametrize(("strong", "weak"), [("easy", None), ("normal", "easy"), ("hard", "easy")])
@pytest.mark.parametrize("start", [Hex(), Prism(2)], ids=label)
def test_a_level_beats_the_one_below(start, strong, weak):
    won = sum(winners(start, [weak, strong], seed) == (2,) for seed in range(10))
    assert won >= 8


@pytest.mark.parametrize("level", Level)
def test_a_hex_bot_takes_a_win_and_stops_one(level):
    one_short = Hex(5).set_up({"black": ["a1", "a2", "a3", "a4"], "white": ["c3"]})
    assert choose_move(one_short, level, Random(1), QUICK) == "a5"
    assert choose_move(one_short.with_turn(2), level, Random(1), QUICK) == "a5"


def test_normal_swaps_a_strong_opening_and_no_other():
    assert choose_move(Hex(swap=True).play("d4"), "normal") == "swap-pieces"
    assert choose_move(Hex(swap=True).play("a1"), "normal") != "swap-pieces"


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: choose_move(Hex(), "expert"), "choose easy, normal, hard, master"),
        (lambda: prepare("chess"), "choose hex or prism"),
        (lambda: Budget(seconds=0), "above zero"),
        (lambda: Budget(seconds=float("nan")), "above zero"),
        (lambda: Budget(playouts=-1), "playouts must be"),
        (lambda: Budget(threads=0), "threads must be"),
    ],
)
def test_a_mistaken_argument_is_explained(mistake, said):
    with pytest.raises(SetupError, match=said):
        mistake()
