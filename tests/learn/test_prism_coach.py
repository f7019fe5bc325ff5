"""Prism Hex's map, the kinds of its mistakes, and what its hints draw."""

from collections import Counter
from functools import cache
from itertools import pairwise, permutations
from random import Random

import pytest

from hexhall import Prism
from hexhall.analysis.searches import reviewed
from hexhall.bots import Level, choose_move
from hexhall.games.prism import GRID
from hexhall.geometry import distance, parse_cell
from hexhall.learn.coach import amount
from hexhall.learn.hints import hint_for
from hexhall.learn.mistakes import Choice
from hexhall.learn.prism import COACH
from hexhall.learn.prism.contrast import Contrast
from hexhall.learn.prism.judging import weight_of
from hexhall.learn.prism.kinds import KINDS, diagnose
from hexhall.learn.prism.sides import sides_of
from tests.plays import random_game


def by_colour(parts):
    return {part.colour: set(part.cells) for part in parts}


def judged(position, played, best=None):
    before, after = reviewed(position), reviewed(position.play(played))
    return COACH.judge(Choice((position,), played, best or before.best, before, after))


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_map_shares_out_empty_cells_among_the_colours_that_still_play(players):
    for position, _ in list(random_game(Prism(players), 1))[::4]:
        drawing = COACH.draw(position)
        playing = [colour for colour in position.colours if position.fitting(colour)]
        assert by_colour(drawing.anchors) == {one: set(position.anchors(one)) for one in playing}
        cells = [cell for part in drawing.territory for cell in part.cells]
        assert len(cells) == len(set(cells))
        for colour, room in by_colour(drawing.territory).items():
            assert colour in playing
            assert room <= set(GRID.names(position.board.free(colour)))
        assert position.view().anchors[0] == ",".join(position.anchors(1))


def test_each_corner_of_the_empty_board_is_its_own_colours_and_the_centre_nobodys():
    rooms = by_colour(COACH.draw(Prism(6)).territory)
    assert all(hand.start in rooms[hand.colour] for hand in Prism(6).view().hands)
    assert len({len(room) for room in rooms.values()}) == 1
    assert not any("o15" in room for room in rooms.values())


def test_a_hint_draws_just_what_it_mentions():
    drawn = Counter()
    for position, _ in list(random_game(Prism(4), 3))[:-1:2]:
        hint = hint_for(position, None, Random(0))
        after, cells = position.play(hint.move), set(hint.move.split(","))
        anchors, mover = by_colour(hint.drawing.anchors), position.colour
        opened = set(after.anchors(mover)) - set(position.anchors(mover))
        assert anchors.pop(mover, set()) == opened
        for rival in set(position.colours) - {mover}:
            covered = anchors.get(rival, set())
            assert len(covered) == amount(hint.reasons, "covers_anchors", rival)
            assert covered <= cells & set(position.anchors(rival))
        assert len(hint.drawing.bridges) == amount(hint.reasons, "cuts_bridges")
        for bridge in hint.drawing.bridges:
            assert set(after.neighbours(bridge.own)) & set(after.neighbours(bridge.end)) <= cells
        drawn.update(covers=len(anchors), cuts=len(hint.drawing.bridges))
    assert min(drawn["covers"], drawn["cuts"]) > 0


@cache
def contrasts():
    """By kind, an easy bot's moves beside those of `normal`, and near the end every pair."""
    found = {kind: [] for kind in KINDS}
    starts = [*map(Prism, [2, 4, 2, 3, 2, 4, 2, 3]), *(Prism(n, True) for n in range(2, 7))]
    for seed, position in enumerate(starts):
        rng = Random(seed)
        while not position.is_over:
            played, better = (choose_move(position, one, rng) for one in (Level.EASY, Level.NORMAL))
            few = legal if len(legal := position.legal_moves()) < 7 else []
            for one, other in [(played, better), *permutations(few, 2)]:
                after = position.play(one)
                line = [] if after.is_over else [choose_move(after, Level.CASUAL, rng)]
                moves = Contrast(position, one, other, line)
                diagnosis = diagnose(moves)
                found[diagnosis.kind].append((moves, diagnosis, sides_of(moves, diagnosis)))
            position = position.play(played)
    return found


def from_centre(cell):
    return distance(parse_cell(cell), parse_cell("o15"))


def coverable(position, colour):
    return {cell for move in position.legal_moves(colour) for cell in move.split(",")}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_says_only_what_the_rules_and_its_counts_bear_out(kind):
    assert contrasts()[kind]
    for moves, found, (left, right) in contrasts()[kind]:
        colour, terms = moves.colour, found.terms
        played, better = (found.reply or moves).played.position, moves.better.position
        marked = {cell for area in left.drawing.areas for cell in area}
        assert list(left.counts) == list(right.counts)
        if "placed" in left.counts:
            assert left.counts["placed"] == moves.played_cells.bit_count()
        if "glowing" in right.counts:
            assert right.counts["glowing"] == len(better.anchors(colour))
        assert kind == "other" or next(iter(left.counts)) == KINDS[kind].first_count
        for row, name in enumerate(left.counts):
            gain = right.counts[name] - left.counts[name]
            if not row or name != "placed":
                assert gain < 0 if name.startswith("others_") and "rival" in terms else gain > 0
        for route in right.drawing.routes if kind != "walled_off" else ():
            assert route.cells[0] in GRID.names(better.board.bridge_ends(moves.better_cells))
        if kind in ("taken", "could_wait") or (kind == "stranded" and found.reply):
            assert not marked & set(GRID.names(moves.played_cells))
        for side, position in ((left, played), (right, better)):
            for route in side.drawing.routes:
                steps = list(map(parse_cell, route.cells))
                assert route.cells[0] in position.anchors(route.colour)
                assert route.cells[-1] in marked
                assert all(distance(a, b) <= 2 for a, b in pairwise(steps))
        match kind:
            case "shut_out" | "walled_off" | "gap":
                board, out = (better, terms["rival"]) if kind == "gap" else (played, colour)
                larger = (move.split(",") for move in board.legal_moves(out) if move.count(",") > 1)
                assert not marked & {cell for move in larger for cell in move}
            case "stays_home":
                own = GRID.names(played.board.covered[colour - 1])
                best = GRID.names(moves.better_cells)
                assert min(map(from_centre, best)) < min(map(from_centre, own))
            case "far_off":
                assert moves.played.steps_to(colour, found.marked[0]) >= 4 + moves.better.steps_to(
                    colour, found.marked[1]
                )
            case "stranded":
                (piece,) = set(played.hand(colour)) - set(better.hand(colour))
                assert piece not in played.fitting(colour)
            case "taken":
                assert marked & set(left.drawing.ghosts[0].cells)
            case "could_wait":
                assert marked & coverable(played, terms["rival"])
                own = set(GRID.names(moves.played_cells))
                assert not any(own & coverable(moves.position, one) for one in moves.rivals)
            case "dead_end":
                assert better.fitting(colour) != played.fitting(colour) == []
            case "split" | "own_way":
                assert len(played.colours) > played.players
            case "block_next":
                assert played.colour == terms["rival"]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_a_lesson(kind):
    assert KINDS[kind].lesson in COACH.lessons


def test_a_cause_that_explains_its_loss_outweighs_a_tiny_one_and_that_outweighs_none():
    weights = [weight_of(*one) for one in [(10, 8), (3, 3), (10, 2), (18, 2), (18, 0.6), (30, 0)]]
    assert weights == sorted(weights, reverse=True)
    assert weight_of(30, 0) > weight_of(5, 0) > 0


def test_a_poor_move_is_priced_by_the_search_and_judged_the_same_each_time():
    position = Prism(2)
    found = judged(position, "f12")
    best = reviewed(position).best
    assert found == judged(position, "f12")
    assert found.had == reviewed(position.play(best)).standings[0]
    assert found.kept == reviewed(position.play("f12")).standings[0]
    assert (found.mistake.better, found.is_sound) == (best, False)
    assert [side.counts["placed"] for side in found.mistake.sides] == [1, 5]


@pytest.mark.parametrize("players", [2, 4, 6])
def test_in_quick_the_dot_first_is_a_mistake_and_a_hint_is_a_legal_larger_piece(players):
    position = Prism(players, quick=True)
    mistake = judged(position, position.anchors(1)[0]).mistake
    assert mistake.better.count(",") > 0
    assert mistake.lesson in COACH.lessons
    hint = hint_for(position, None, Random(0))
    assert amount(hint.reasons, "cells") == len(hint.move.split(",")) > 1
    assert position.refusal(hint.move) is None


def test_the_best_move_and_a_hint_are_never_mistakes():
    position = Prism(4)
    for move in (reviewed(position).best, "f12"):
        found = judged(position, move, best=move)
        assert (found.mistake, found.is_sound, found.had) == (None, True, found.kept)


def test_any_proved_loss_is_a_mistake_even_in_a_lost_game():
    mistakes = 0
    for seed in range(4):
        for position, _ in list(random_game(Prism(2), seed))[-6:-1]:
            found = judged(position, position.legal_moves()[0])
            if found.proved:
                assert (found.mistake is not None) == (found.had > found.kept) != found.is_sound
                mistakes += found.mistake is not None and found.had < 0
    assert mistakes
