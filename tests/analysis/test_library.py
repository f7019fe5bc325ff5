"""`analyse` and `solve`, against a plain search of the rules."""

from functools import cache

import pytest

from hexhall import Hex, Prism, Record, SetupError, read_record
from hexhall.bots import Budget, Solution, analyse, solve
from tests.plays import label, random_game

AMPLE = Budget(playouts=10**6)


@cache
def best_place(position, seat):
    """2 if the seat can make sure of coming first alone, 1 of sharing that, and otherwise 0."""
    if position.is_over:
        return (seat in position.winners) + (position.winners == (seat,))
    choose = max if position.turn == seat else min
    return choose(best_place(position.play(move), seat) for move in position.legal_moves())


def plain_solution(position):
    winners = tuple(seat for seat in range(1, position.seats + 1) if best_place(position, seat))
    best = best_place(position, position.turn)
    moves = position.legal_moves()
    winning = [m for m in moves if best and best_place(position.play(m), position.turn) == best]
    return Solution(winners, tuple(winning))


def test_every_line_of_a_small_hex_game_with_swaps_is_solved_rightly():
    start = Hex(3, swap=True)
    openings = [start.play(move) for move in start.legal_moves()]
    swapped = [one.replay(swap) for one in openings for swap in ("swap-pieces", "swap-sides")]
    later = [p for seed in range(8) for p, move in random_game(Hex(3), seed) if move]
    for position in [start, *openings, *swapped, *later]:
        assert solve(position, AMPLE) == plain_solution(position), str(position)


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
def test_prism_endings_are_solved_rightly_in_every_setup(players):
    """A handicap levels the scores, so that the last moves decide."""
    winning = 0
    for seed in range(6):
        *_, late, _, _, end = (position for position, _ in random_game(Prism(players), seed))
        level = late.with_handicap([max(end.cells_left) - left for left in end.cells_left])
        for position in (late, level):
            found = solve(position, AMPLE)
            assert found == plain_solution(position)
            winning += 0 < len(found.winning_moves) < len(position.legal_moves())
            ranked = analyse(position, Budget(playouts=3000))
            assert {one.move for one in ranked if one.wins} == set(found.winning_moves)
    assert winning


@pytest.mark.parametrize("position", [Hex(11), Hex(19, swap=True), Prism()], ids=label)
def test_what_is_too_hard_is_unknown_and_no_guess(position):
    assert solve(position, Budget(playouts=20)) == Solution((), (), tuple(position.legal_moves()))


def test_a_winning_stone_is_proved_on_a_board_too_large_for_the_solver():
    position = Record.new("hex", {"size": 13}, {"black": [f"g{n}" for n in range(1, 13)]}).position
    found = solve(position, AMPLE)
    assert (found.winners, found.winning_moves) == ((1,), ("f13", "g13"))
    assert [(one.value, one.wins) for one in analyse(position, AMPLE)] == [(1, True)] * 2


def test_a_finished_game_has_winners_and_no_moves():
    end = read_record("b1 a1 b2 a2 b3", size=3).position
    assert (solve(end), analyse(end)) == (Solution((1,)), [])


@pytest.mark.parametrize("playouts", [1, 200])
@pytest.mark.parametrize(
    "position",
    [
        Hex(5),
        Hex(9).play("e5"),
        Hex(9, swap=True),
        Hex(9, swap=True).play("a1"),
        Prism(2),
        Prism(6),
    ],
    ids=label,
)
def test_an_analysis_ranks_legal_moves_and_repeats(position, playouts):
    found = analyse(position, Budget(playouts=playouts))
    moves = [one.move for one in found]
    assert len(set(moves) & set(position.legal_moves())) == len(moves) >= min(playouts, 2)
    is_opening = isinstance(position, Hex) and position.is_swap_opening
    unknown = [one for one in found if one.wins is None and one.move != "swap-pieces"]
    order = [one.value if is_opening else one.visits for one in unknown]
    assert order == sorted(order, reverse=True)
    assert found == analyse(position, Budget(playouts=playouts))
    assert sum(one.visits for one in found if one.move != "swap-pieces") <= playouts + 1
    if isinstance(position, Hex):
        assert all((0 < one.value < 1) == (one.wins is None) for one in found)


def test_an_analysis_swaps_a_strong_stone_and_opens_with_an_even_one():
    start, budget = Hex(9, swap=True), Budget(playouts=100)
    strong, weak = (analyse(start.play(move), budget) for move in ("e5", "a1"))
    assert strong[0].move == "swap-pieces" != weak[0].move
    assert min(strong[0].value, weak[0].value) > 0.6
    assert "e5" in [one.move for one in analyse(start, budget)[-20:]]


def test_a_prism_analysis_opens_with_a_large_piece():
    assert analyse(Prism(), Budget(playouts=300))[0].move.count(",") == 4


@pytest.mark.parametrize("ask", [analyse, solve])
def test_a_record_or_a_bare_number_gets_advice(ask):
    with pytest.raises(SetupError, match="give a position"):
        ask(Record.new("hex"))
    with pytest.raises(SetupError, match="give a budget"):
        ask(Hex(), 0.5)
