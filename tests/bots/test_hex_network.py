"""The network's input, its search, and how `master` plays with them."""

import json
from random import Random

import numpy as np
import pytest

from hexhall import Hex, SetupError
from hexhall.bots import Budget, choose_move
from hexhall.bots.effort import Effort
from hexhall.bots.hex import network, simulating
from hexhall.bots.hex.kernels.planes import PLANES
from hexhall.bots.hex.routes import shortest_routes
from hexhall.bots.hex.simulating import candidates, network_ranking
from hexhall.bots.hex.solving import known_winner
from hexhall.bots.hex.tree import PuctTree, Searcher
from hexhall.bots.hex.views import after, empty, move_at, views_of
from hexhall.games.hex import BLACK, WHITE
from tests.bots.test_hex_kernels import late_position, winner
from tests.plays import random_game

SHORT = Budget(playouts=40)


def positions(size, seed=0):
    return [position for position, _ in random_game(Hex(size), seed)][:-1]


def test_the_weights_are_small_and_say_what_they_are():
    about = network.Network(network.PATH).about
    assert network.PATH.stat().st_size < 3_000_000
    assert about["version"] >= 1
    assert about["planes"] == list(PLANES)
    assert about["training"]["games"] > 0


def test_weights_for_another_input_are_refused(tmp_path):
    about, arrays = network.read(network.PATH)
    about["planes"].reverse()
    np.savez(other := tmp_path / "other.npz", about=np.bytes_(json.dumps(about)), **arrays)
    with pytest.raises(SetupError, match="not made for this engine's input"):
        network.Network(other)


@pytest.mark.parametrize(
    "content", [b"", b"\x08\x08 an ONNX file", network.PATH.read_bytes()[:999]], ids=len
)
def test_another_kind_of_file_is_refused(tmp_path, content):
    (other := tmp_path / "other.npz").write_bytes(content)
    with pytest.raises(SetupError, match=r"not a network's \.npz file"):
        network.Network(other)


def test_an_evaluation_owes_nothing_to_those_before_it():
    """On an odd board a tile overhangs the edge, which must stay empty."""
    planes = network.encoded(views_of(*positions(7)[:6]))[0]
    together = network.shipped().run(planes)
    for n in range(6):
        logits, values = network.Network(network.PATH).run(planes[n : n + 1])
        assert (logits[0].tolist(), values[0]) == (together[0][n].tolist(), together[1][n])


@pytest.mark.parametrize("size", [3, 7, 12, 19])
def test_the_planes_show_the_routes_that_the_rules_give(size):
    for position in positions(size)[::3]:
        view = views_of(position)
        planes, (needs,) = network.encoded(view)
        sides = (("own", position.colour), ("other", 3 - position.colour))
        for (side, colour), needed in zip(sides, needs, strict=True):
            tight = network.by_cell(planes, f"{side} 1 / (1 + slack by distance)") == 255
            shown = {move_at(position, cell) for cell in np.flatnonzero(tight & empty(view))}
            fewest, route = shortest_routes(position, colour)
            assert (needed, shown) == (fewest, set(position.board.names(route)))


def test_a_move_on_a_view_is_the_move_by_the_rules():
    for position in positions(6)[:-8]:
        view = views_of(position)
        cell = np.flatnonzero(empty(view))[-2]
        assert (after(view, [cell]) == views_of(position.play(move_at(position, cell)))).all()


@pytest.mark.parametrize(("size", "examines"), [(4, 0), (7, 0), (7, 9), (11, 9), (13, 9)])
def test_the_search_settles_a_late_position_as_brute_force_does(size, examines):
    rng, tree = Random(size), PuctTree(network.shipped())
    for _ in range(8):
        position = late_position(size, 5, rng)
        root, is_won = views_of(position), winner(position) == position.colour
        tree.reopen(root)
        Searcher(tree, size, 4, rng, examines).grow(root, 5000, each=4)
        assert tree.values(root) == (1 if is_won else -1), position
        if is_won and (edges := tree.edges(tree.nodes(root)[0])):
            assert winner(position.play(move_at(position, edges[0].cell))) == position.colour


def test_threads_share_one_tree():
    effort = Effort(Budget(playouts=120, threads=3))
    found = candidates(Hex(9).play("a2"), Random(0), effort)
    assert 60 <= effort.done <= 120
    assert sum(one.visits for one in found) >= effort.done


def test_the_tree_is_kept_from_one_move_to_the_next(monkeypatch):
    tree, position = PuctTree(network.shipped()), Hex(9).play("c2")
    monkeypatch.setattr(simulating._kept, "tree", tree, raising=False)
    Searcher(tree, 9, 1, Random(0)).grow(views_of(position), 100)
    no_time = Budget(seconds=1e-6)
    best = candidates(position, Random(0), Effort(no_time))[0]
    replies = candidates(position.play(best.move), Random(0), Effort(no_time))
    assert 1 + sum(reply.visits for reply in replies) >= best.visits > 10


@pytest.mark.parametrize("size", [7, 9, 13, 19])
@pytest.mark.parametrize("colour", [BLACK, WHITE])
def test_one_network_saves_a_bridge_on_any_board(size, colour):
    def cell(across, along):
        column, row = (across, along) if colour == BLACK else (along, across)
        return f"{chr(ord('a') + column)}{row + 1}"

    middle = size // 2
    own = [cell(middle, along) for along in range(middle)]
    own += [cell(middle - 1, along) for along in range(middle + 1, size)]
    other = [cell(across, middle) for across in range(1, size - 1) if across != middle]
    position = Hex(size).set_up({colour: own[1:-1], 3 - colour: other}, first=colour)
    assert network_ranking(position)[0][0] == cell(middle, middle)


@pytest.mark.parametrize("rival", ["normal", "hard"])
def test_master_wins_from_the_start(rival):
    position, rng = Hex(), Random(3)
    while position.colour:
        level = "master" if position.colour == BLACK else rival
        position = position.play(choose_move(position, level, rng, Budget(playouts=2000)))
    assert position.winners == (1,)


@pytest.mark.parametrize(("size", "most"), [(7, 7), (11, 12), (13, 15)])
def test_master_goes_straight_across_when_nobody_is_in_its_way(size, most):
    position, rng = Hex(size), Random(3)
    while position.colour:
        position = position.play(choose_move(position, "master", rng, SHORT)).with_turn(BLACK)
    assert position.bitboard(BLACK).bit_count() <= most


def test_master_swaps_exactly_the_openings_that_win():
    def swaps(move):
        return choose_move(Hex(swap=True).play(move), "master", Random(0), SHORT)

    assert [swaps(move) == "swap-pieces" for move in ("a4", "c2", "d2", "a3")] == [1, 1, 0, 0]


@pytest.mark.parametrize("level", ["skilled", "master"])
@pytest.mark.parametrize(("size", "centre"), [(11, "f6"), (13, "g7")])
def test_on_a_large_board_the_network_decides_the_swap(level, size, centre):
    for move, swaps in ((centre, True), ("b1", False)):
        reply = choose_move(Hex(size, swap=True).play(move), level, Random(0), SHORT)
        assert (reply == "swap-pieces") == swaps


def test_under_the_swap_rule_master_opens_evenly_and_variously():
    start = Hex(9, swap=True)
    openings = {choose_move(start, "master", Random(seed), SHORT) for seed in range(5)}
    assert len(openings) > 2
    assert all(0.2 < network_ranking(start.play(move))[1] < 0.8 for move in openings)


def test_master_varies_its_games_and_keeps_the_win():
    firsts = {choose_move(Hex(), "master", Random(seed), SHORT) for seed in range(10)}
    assert len(firsts) > 2
    assert {known_winner(Hex().play(move)) for move in firsts} == {BLACK}

    def beginning(rng):
        position = Hex(11).play("a3")
        for _ in range(4):
            position = position.play(choose_move(position, "master", rng, SHORT))
        return position

    assert len({beginning(Random(seed)) for seed in range(4)}) > 2
