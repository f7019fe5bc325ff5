from functools import reduce
from itertools import pairwise
from random import Random

import pyspiel
import pytest

from hexhall import Hex, MalformedMoveError, Reason, SetupError
from hexhall.bots.hex.routes import shortest_routes
from hexhall.geometry import Cell, cell_name, distance, parse_cell
from tests.plays import random_game


def after(moves, **options):
    return reduce(Hex.play, moves.split(), Hex(**options))


def test_1000_random_games_end_as_in_open_spiel():
    rng = Random(1)
    for number in range(1000):
        size = (3, 4, 5, 7, 9, 11, 13, 19)[number % 8]
        ours, theirs = Hex(size), pyspiel.load_game(f"hex(board_size={size})").new_initial_state()
        for action in rng.sample(range(size * size), size * size):
            theirs.apply_action(action)
            ours = ours.play(cell_name(Cell(action % size, action // size)))
            assert ours.is_over == theirs.is_terminal()
            if ours.is_over:
                break
        assert ours.winners == ((1,) if theirs.returns()[0] > 0 else (2,))


def test_only_one_diagonal_is_a_chain():
    assert after("c1 a1 b2 b1 a3", size=3).winners == (1,)
    assert not after("a1 c1 b2 b1 c3", size=3).is_over


@pytest.mark.parametrize("seed", range(20))
def test_the_winning_chain_joins_the_winners_edges(seed):
    *_, (end, _) = random_game(Hex(), seed)
    view, chain = end.view(), [parse_cell(name) for name in end.winning_chain()]
    across = [cell.r if end.winners == (1,) else cell.q for cell in chain]
    assert (across[0], across[-1]) == (0, 6)
    assert set(map(distance, chain, chain[1:])) == {1}
    assert set(view.chain) <= set(view.black if end.winners == (1,) else view.white)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("d4", Reason.OCCUPIED),
        ("h1", Reason.OFF_BOARD),
        ("a8", Reason.OFF_BOARD),
        ("a0", Reason.OFF_BOARD),
        ("swap-pieces", Reason.NO_SWAP),
    ],
)
def test_refusals(move, reason):
    assert after("d4").refusal(move) is reason


def test_a_swap_mirrors_the_first_stone_and_happens_once():
    swapped = after("b1 swap-pieces", swap=True)
    assert (swapped.view().black, swapped.view().white, swapped.turn) == ([], ["a2"], 1)
    assert swapped.refusal("swap-pieces") is Reason.NO_SWAP
    assert after("b1 c3", swap=True).refusal("swap-pieces") is Reason.NO_SWAP
    assert Hex(swap=True).refusal("swap-pieces") is Reason.NO_SWAP


def test_a_pass_or_a_trade_of_sides_can_be_replayed_but_not_played():
    opened = after("b1", swap=True)
    assert (opened.replay("swap-sides").colour, opened.replay("swap-sides").turn) == (2, 1)
    assert opened.replay("pass").turn == 1
    for move in ("pass", "swap-sides"):
        with pytest.raises(MalformedMoveError):
            opened.play(move)


def test_a_set_up_position_prints():
    position = Hex(3).set_up({"black": ["b2"], "white": ["a3"]}, first="white")
    assert position.turn == 2
    assert str(position).splitlines() == ["   a b c", " 1  . . .", "  2  . X .", "   3  O . ."]
    with pytest.raises(SetupError, match="taken"):
        position.set_up({"white": ["b2"]})


@pytest.mark.parametrize(
    ("moves", "movers", "placed", "cleared"),
    [
        ("b1 swap-pieces pass c3", (1, 2, 1, 2), ("b1", "a2", None, "c3"), 1),
        ("b1 swap-sides c3 pass", (1, 2, 2, 1), ("b1", None, "c3", None), 0),
        ("pass b1 swap-pieces c3", (1, 2, 1, 2), (None, "b1", "a2", "c3"), 2),
    ],
)
def test_a_view_says_what_each_move_did(moves, movers, placed, cleared):
    view = reduce(Hex.replay, moves.split(), Hex(swap=True)).view()
    assert (view.movers, view.placed, view.cleared, view.last) == (movers, placed, cleared, "c3")


@pytest.mark.parametrize("size", [3, 7, 11])
def test_a_beginner_is_shown_a_shortest_route_and_an_empty_cell_of_it(size):
    rng, position = Random(size), Hex(size)
    assert parse_cell(position.guided_view().advice.cell) == (size // 2, size // 2)
    while colour := position.colour:
        advice = position.guided_view().advice
        cells, holders = map(parse_cell, advice.route), list(map(position.colour_at, advice.route))
        ends = [parse_cell(advice.route[end])[2 - colour] for end in (0, -1)]
        assert ends == [0, size - 1]
        assert all(distance(*pair) == 1 for pair in pairwise(cells))
        assert 3 - colour not in holders
        assert holders.count(None) == shortest_routes(position, colour)[0]
        assert holders[advice.route.index(advice.cell)] is None
        position = position.play(position.random_move(rng))
    assert position.guided_view().advice is None
