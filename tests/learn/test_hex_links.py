"""Whatever is drawn as proved is held against exact searches."""

from random import Random

import pytest

from hexhall import Hex
from hexhall.bots.hex.safety import connections, mustplay
from hexhall.bots.hex.solving import Solver
from hexhall.games.hex import BLACK, WHITE, opponent
from hexhall.geometry import Cell, cell_name, parse_cell
from hexhall.learn.hex.marks import draw
from tests.learn.links import assert_links_hold
from tests.plays import random_game
from tests.tiers import by_tier


def positions(size, games, shares):
    """From random games, each with that share of its moves played."""
    for seed in range(games):
        game = [position for position, _ in random_game(Hex(size), seed) if not position.is_over]
        yield from (game[int(share * (len(game) - 1))] for share in shares)


@pytest.mark.parametrize("size", [3, 4, 5, 7, 9, 11, 12, 13, 16, 19])
def test_the_links_drawn_hold_one_by_one_and_together(size):
    drawn = 0
    for position in positions(size, by_tier(3, 6), (0.1, 0.25, 0.4, 0.6, 0.8)):
        links = draw(position).links
        assert_links_hold(position, links)
        drawn += len(links)
    assert drawn >= size


def enlarged(position, size, rng):
    """The same game somewhere on a larger board, whose other cells only thicken the edges."""
    left, top = (rng.randint(0, size - position.size) for _ in range(2))
    stones = {BLACK: [], WHITE: []}
    for cell in Hex(size).board.cells(Hex(size).board.all):
        inner = Cell(cell.q - left, cell.r - top)
        if inner in position.board:
            colour = position.board.layer_at(inner, map(position.bitboard, (BLACK, WHITE)))
        else:
            colour = BLACK if 0 <= inner.q < position.size else WHITE
        if colour:
            stones[colour].append(cell_name(cell))

    def shrunk(names):
        return {cell_name(parse_cell(name).moved(Cell(-left, -top))) for name in names}

    return Hex(size).set_up(stones).with_turn(position.colour), shrunk


def winner(position):
    return Solver.kept(position.size, forgetting=False).solve(position).winner


@pytest.mark.parametrize(("size", "larger"), [(4, 4), (5, 5), (6, 6), (7, 7), (5, 13), (6, 19)])
def test_the_solver_confirms_joined_edges_the_mustplay_and_dead_cells(size, larger):
    rng, joined, refuted, dead = Random(size), 0, 0, 0
    for position in positions(size, by_tier(8, 30), (0.35, 0.5, 0.65, 0.8)):
        large, shrunk = enlarged(position, larger, rng)
        drawing, rival = draw(large), opponent(position.colour)
        for colour in (BLACK, WHITE):
            if connections(large, colour).has_won:
                # The links drawn are enough, even with every other cell given away.
                kept = shrunk(c for one in drawing.links if one.colour == colour for c in one.cells)
                given = {opponent(colour): set(position.legal_moves()) - kept}
                assert winner(position.set_up(given).with_turn(opponent(colour))) == colour
                joined += 1
        for move in set(position.legal_moves()) - shrunk(drawing.mustplay):
            if drawing.mustplay:
                assert winner(position.play(move)) == rival, (position, move)
                refuted += 1
        for cell in shrunk(drawing.dead):
            filled = (position.set_up({colour: [cell]}) for colour in (BLACK, WHITE))
            assert {winner(one.with_turn(position.colour)) for one in filled} == {winner(position)}
            dead += 1
    assert min(joined, refuted, dead) >= 3


@pytest.mark.parametrize("size", [7, 11, 13, 19])
def test_bridges_and_a_ziggurat_are_found_in_the_far_corner(size):
    last = size - 1
    stones = [cell_name(Cell(last - 1 - q, last - r)) for q, r in ((1, 2), (0, 4))]
    links = draw(Hex(size).set_up({BLACK: stones})).links
    assert {2, 8} <= {len(link.cells) for link in links}
    assert all(link.colour == BLACK for link in links)


def test_a_chain_of_bridges_across_the_largest_board_leaves_no_move_to_play():
    stones = [cell_name(Cell(13 - n, 1 + 2 * n)) for n in range(9)]
    won = Hex(19).set_up({BLACK: stones}).with_turn(WHITE)
    assert [len(link.cells) for link in draw(won).links] == [2] * 10
    assert mustplay(won) == 0
    open_gap = Hex(19).set_up({BLACK: stones[:4] + stones[5:]}).with_turn(WHITE)
    drawing = draw(open_gap)
    flanks = {cell for link in drawing.links for cell in link.cells}
    assert set(drawing.mustplay) - flanks == {"j9", "k9", "j10", "i11", "j11"}


def test_nothing_is_drawn_on_an_empty_board_or_a_finished_one():
    *_, (last, move) = random_game(Hex(5), 0)
    for position in (Hex(11), last if last.is_over else last.play(move)):
        drawing = draw(position)
        assert (drawing.links, drawing.mustplay, drawing.dead) == ([], [], [])
