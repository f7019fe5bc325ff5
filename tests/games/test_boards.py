"""What a position says is on its board, and how it is hashed, pickled and drawn."""

import pickle
from contextlib import suppress
from functools import reduce
from xml.etree import ElementTree

import pytest

from hexhall import (
    GameError,
    Hex,
    IllegalMoveError,
    MalformedMoveError,
    Prism,
    Record,
    SetupError,
    read_record,
)
from tests.plays import STARTS, label, random_game, random_record

every_game = pytest.mark.parametrize("start", STARTS, ids=label)


@every_game
def test_the_board_holds_just_what_was_played(start):
    covered = {}
    for position, move in random_game(start, 1):
        if move == "swap-pieces":
            (cell,) = position.play(move).stones("white")
            covered = {cell: 2}
        elif move:
            covered |= dict.fromkeys(move.split(","), position.colour)
    assert {cell: at for cell in position.cells if (at := position.colour_at(cell))} == covered
    for colour in range(1, len(start.owners) + 1):
        if isinstance(start, Hex):
            cells = position.stones(colour)
        else:
            pieces = position.pieces(colour)
            cells = ",".join(pieces.values()).split(",")
            assert sorted([*pieces, *position.hand(colour)]) == sorted(start.hand(colour))
        assert sorted(cells) == sorted(cell for cell in covered if covered[cell] == colour)


def test_a_swap_mirrors_the_stone_and_pieces_have_their_names():
    swapped = Hex(5, swap=True).play("b1").play("swap-pieces")
    assert (swapped.stones("black"), swapped.stones(2)) == ([], ["a2"])
    assert Prism().play("g12,F12,f13").pieces(1) == {"triangle": "f12,f13,g12"}


@every_game
def test_neighbours_are_mutual_and_stay_on_the_board(start):
    around = {cell: start.neighbours(cell) for cell in start.cells}
    assert all(cell in around[near] for cell in around for near in around[cell])
    assert max(map(len, around.values())) == 6


def test_a_hex_corner_has_two_neighbours_or_three():
    assert Hex(3).neighbours("a1") == ["a2", "b1"]
    assert Hex(3).neighbours(" C1") == ["b1", "b2", "c2"]
    assert len(Prism(6).cells) == 463


@pytest.mark.parametrize("cell", ["a0", "h1", "a8", "", "dance", "f12,f13", 3, None])
def test_what_is_no_cell_of_the_board_is_refused(cell):
    for ask in (Hex().colour_at, Hex().neighbours, Prism().colour_at):
        with pytest.raises(GameError, match="not a cell of this board"):
            ask(cell)


@pytest.mark.parametrize("colour", [0, 5, -1, "red", True])
def test_what_is_no_colour_is_refused(colour):
    for ask in (Hex().stones, Prism().pieces):
        with pytest.raises(SetupError, match="not a colour"):
            ask(colour)


@pytest.mark.parametrize("start", [Hex(), Prism(2), Prism(5)], ids=label)
def test_two_orders_of_the_same_moves_give_one_key(start):
    """One colour makes two of its moves the other way round, wherever the rules allow that."""
    game, gap, ends = list(random_game(start, 1)), len(start.owners), []
    for ply in range(3 * gap, 5 * gap):
        first, *between, last = (move for _, move in game[ply : ply + gap + 1])
        with suppress(IllegalMoveError):
            ends.append(reduce(type(start).play, [last, *between, first], game[ply][0]))
    assert ends
    assert set(ends) <= {position for position, _ in game}


@every_game
def test_a_record_is_hashed_pickled_and_drawn_as_its_position_is(start):
    record = random_record(start, 2).rewind(3)
    copy = pickle.loads(pickle.dumps(record))
    assert {record: "found"}[copy] == "found"
    assert copy.position.legal_moves() == record.position.legal_moves()
    picture = ElementTree.fromstring(record._repr_svg_())
    assert record._repr_svg_() == record.position._repr_svg_() != start._repr_svg_()
    assert max(int(picture.get("width")), int(picture.get("height"))) == 600
    texts = {text.text for text in picture.findall("{*}text")}
    empty = [cell for cell in start.cells if not record.position.colour_at(cell)]
    assert all(cell in texts or {cell[0], cell[1:]} <= texts for cell in empty)


def test_a_record_with_variations_and_clocks_is_hashed_too():
    sgf = "(;GM[11]SZ[3]TM[60];B[b2]BL[50]C[Centre](;W[a1])(;W[c1]TR[b3]))"
    assert len({read_record(sgf), pickle.loads(pickle.dumps(read_record(sgf)))}) == 1


@pytest.mark.parametrize("move", [3, None, ["f12"], b"a1"])
def test_a_move_that_is_not_text_is_malformed(move):
    for play in (Hex().play, Prism().play, Record.new("hex").play, Hex().refusal):
        with pytest.raises(MalformedMoveError, match="a move is text"):
            play(move)
