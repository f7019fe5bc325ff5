import json
from functools import cache
from pathlib import Path
from random import Random

import pytest

from hexhall import Hex
from hexhall.bots import Budget, solve
from hexhall.bots.hex import book
from hexhall.bots.hex.solving import Solver
from hexhall.games.hex import BLACK, WHITE
from hexhall.geometry import bits
from tests.plays import random_game

DATA = Path(__file__).parents[1] / "data"


@cache
def mover_wins(board, colour, own, other):
    """Brute force, on the plain rules' bitboards."""
    empty = board.all & ~own & ~other
    if not board.joins(colour, own | empty):
        return False
    stones = (1 << index for index in bits(empty))
    return any(
        board.joins(colour, own | stone) or not mover_wins(board, 3 - colour, other, own | stone)
        for stone in stones
    )


def winner(position):
    colour = position.colour
    if colour is None:
        return position.winners[0]
    own, other = position.bitboard(colour), position.bitboard(3 - colour)
    return colour if mover_wins(position.board, colour, own, other) else 3 - colour


def late_position(size, empties, rng):
    """Random, but with the game still open."""
    while True:
        cells = rng.sample(Hex(size).legal_moves(), size * size)
        left, position = cells[empties:], Hex(size)
        for cell in left:
            colours = rng.sample((BLACK, WHITE), 2)
            tries = (position.with_added(c, cell).with_turn(rng.choice(colours)) for c in colours)
            position = next((one for one in tries if not one.is_over), position)
        if position.empty.bit_count() <= empties + 1:
            return position


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 8, 9, 11])
def test_the_solver_agrees_with_brute_force(size):
    rng, solver = Random(size), Solver(size)
    for _ in range(40):
        position = late_position(size, rng.randint(5, 9), rng)
        answer = solver.solve(position)
        assert answer.winner == winner(position), position
        if answer.winner == position.colour:
            for move in [answer.move] if answer.move else position.legal_moves():
                assert winner(position.play(move)) == answer.winner, position


@pytest.mark.parametrize("size", [5, 6, 7, 9])
def test_a_position_is_won_exactly_when_some_move_keeps_it_won(size):
    """Beyond brute force, each proof must still agree with fresh proofs one move on."""
    for seed in range(6):
        game = [position for position, _ in random_game(Hex(size), seed)]
        position = game[min(len(game) - 2, size * size // 2 - 8 + 10 * (size > 7))]
        after = {Solver.kept(size).solve(position.play(m)).winner for m in position.legal_moves()}
        won = Solver.kept(size).solve(position).winner == position.colour
        assert won == (position.colour in after)


def test_the_solver_finds_the_winning_moves_that_mohex_proved():
    for line in (DATA / "hex7-solved.jsonl").read_text().splitlines()[100::10]:
        case, position = json.loads(line), Hex()
        for move in case["moves"].split():
            position = position.play(move)
        found = solve(position, Budget(playouts=10**9))
        assert (set(found.winning_moves), found.unknown_moves) == (set(case["winning"].split()), ())


def test_at_a_limit_the_solver_says_unknown():
    assert Solver(7).solve(Hex().play("a4"), nodes=50).winner is None
    assert Solver(7).solve(Hex().play("a4"), go_on=lambda: False).winner is None
    assert Solver(11, nodes=16).solve(Hex(11)).winner is None
    assert Solver(13).solve(Hex(13)).winner is None


def test_the_book_knows_every_opening_for_either_colour():
    winning = json.loads((DATA / "hex7-openings.json").read_text())["winning"].split()
    for move in Hex().legal_moves():
        assert book.winner_of(Hex().play(move)) == (BLACK if move in winning else WHITE)
        mirrored = f"{'abcdefg'[int(move[1]) - 1]}{'abcdefg'.index(move[0]) + 1}"
        as_white = Hex().with_turn(WHITE).play(mirrored)
        assert book.winner_of(as_white) == (WHITE if move in winning else BLACK)
    assert book.PATH.stat().st_size < 2_000_000


def test_the_books_moves_win():
    replies = [Hex().play(first).play(second) for first, second in [("c3", "d4"), ("e5", "d4")]]
    asked = [p for p in [Hex().play("a1"), Hex().play("g7"), *replies] if book.look_up(p)]
    assert len(asked) >= 2
    for position in asked:
        after = position.play(book.look_up(position))
        assert Solver.kept(7).solve(after).winner == position.colour
