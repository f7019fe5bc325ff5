import json
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from hexhall import GameError, Hex, Prism, SetupError
from hexhall.bots import Budget, Level, choose_move, prepare
from hexhall.bots.hex.routes import shortest_routes
from hexhall.geometry import parse_cell
from tests.plays import STARTS, label, random_game
from tests.tiers import by_tier

DATA = Path(__file__).parents[1] / "data"
QUICK = Budget(seconds=60, playouts=by_tier(12, 500))


def ends_from_both_seats(start, level, rival, pairs, budget):
    """The level's seat and the last position of each game. A rival of None moves at random.

    The two games of a pair share a seed, so a level that met itself would come out exactly even.
    """
    for seed, seat in product(range(pairs), (1, 2)):
        rng, position = Random(seed), start
        while not position.is_over:
            mover = level if position.turn == seat else rival
            move = choose_move(position, mover, rng, budget) if mover else position.random_move(rng)
            position = position.play(move)
        yield seat, position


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


@pytest.mark.parametrize("start", [Hex(), Prism(2)], ids=label)
def test_easy_beats_random_moves(start):
    ends = ends_from_both_seats(start, "easy", None, 4, QUICK)
    seats_won = [seat for seat, end in ends if end.winners == (seat,)]
    assert len(seats_won) > 4, seats_won


#: A single step can take hundreds of games to show. `docs/strength.md` has those matches.
TWO_STEPS = list(zip(list(Level)[2:], Level, strict=False))


@pytest.mark.slow
@pytest.mark.parametrize(("level", "below"), TWO_STEPS[:-1])
def test_a_hex_level_wins_more_games_than_the_level_two_below(level, below):
    ends = ends_from_both_seats(
        Hex(9), level, below, 10, Budget(600, 60 if below.is_compiled else None)
    )
    seats_won = [seat for seat, end in ends if end.winners == (seat,)]
    assert len(seats_won) > 12, seats_won


def test_hex_master_keeps_more_proved_wins_than_hard():
    """Quick games cannot part these two: on 7×7, whichever moves first nearly always wins."""
    kept = Counter()
    for line in (DATA / "hex7-solved.jsonl").read_text().splitlines()[::10]:
        case, position = json.loads(line), Hex()
        for move in case["moves"].split():
            position = position.play(move)
        for level in ("hard", "master"):
            move = choose_move(position, level, Random(1), Budget(playouts=by_tier(3000, 200_000)))
            kept[level] += move in case["winning"].split()
    assert kept["hard"] < kept["master"] == 20


@pytest.mark.slow
@pytest.mark.parametrize(("level", "below"), TWO_STEPS)
def test_a_prism_level_places_more_cells_than_the_level_two_below(level, below):
    ends = ends_from_both_seats(Prism(2), level, below, 4, Budget(playouts=1500))
    leads = [sum(end.cells_left) - 2 * end.cells_left[seat - 1] for seat, end in ends]
    assert mean(leads) > 3, leads


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("level", "below"), list(zip(list(Level)[1:], Level, strict=False)))
def test_in_quick_each_level_places_more_cells_than_the_level_below(level, below, players):
    leads = []
    for seed in range(40 if Level(below).is_compiled else 200):
        rng, position, seat = Random(seed), Prism(players, quick=True), 1 + seed % players
        while not position.is_over:
            mover = level if position.turn == seat else below
            position = position.play(choose_move(position, mover, rng, Budget(playouts=4000)))
        leads.append(mean(position.cells_left) - position.cells_left[seat - 1])
    assert mean(leads) > 0


def test_a_child_who_goes_straight_across_and_never_blocks_mostly_beats_beginner():
    def child(position, rng):
        board, (_, route) = position.board, shortest_routes(position, position.colour)
        return rng.choice(
            board.names(route & board.grow(position.bitboard(position.colour)) or route)
        )

    wins = 0
    for seed in range(100):
        position, rng, seat = Hex(), Random(seed), 1 + seed % 2
        while position.turn:
            mover = child if position.turn == seat else lambda p, r: choose_move(p, "beginner", r)
            position = position.play(mover(position, rng))
        wins += position.winners == (seat,)
    assert wins > 55


@pytest.mark.parametrize("level", Level)
def test_a_hex_bot_takes_a_win_and_all_but_beginner_stop_one(level):
    one_short = Hex(5).set_up({"black": ["a1", "a2", "a3", "a4"], "white": ["c3"]})
    assert choose_move(one_short, level, Random(1), QUICK) == "a5"
    blocks = [choose_move(one_short.with_turn(2), level, Random(n), QUICK) for n in range(5)]
    assert (set(blocks) == {"a5"}) == (level != "beginner")


@pytest.mark.parametrize("opener", [1, 2])
@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_the_swap_is_judged_alike_whoever_opens(level, opener):
    empty = Hex(swap=True).with_turn(opener)
    # The last is on the opener's own edge, and loses.
    for move, swaps in (("d4", True), ("a1", False), ("d1" if opener == 1 else "a4", False)):
        assert (choose_move(empty.play(move), level, Random(1), QUICK) == "swap-pieces") == swaps


@pytest.mark.parametrize("opener", [1, 2])
def test_by_rule_of_thumb_a_first_stone_goes_on_the_other_sides_edge(opener):
    column, row = parse_cell(choose_move(Hex(swap=True).with_turn(opener), "normal", Random(1)))
    assert (column if opener == 1 else row) in (0, 6)


def test_normal_swaps_a_strong_opening_and_no_other():
    assert choose_move(Hex(swap=True).play("d4"), "normal") == "swap-pieces"
    assert choose_move(Hex(swap=True).play("a1"), "normal") != "swap-pieces"


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: choose_move(Hex(), "wizard"), "choose beginner, easy, casual, normal, sk"),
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
