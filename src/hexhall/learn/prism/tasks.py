"""The kinds of task in Prism Hex lessons. Each draws and counts just what it judges."""

from collections.abc import Callable
from dataclasses import replace

from hexhall.games.prism import GRID, Prism
from hexhall.games.prism.kit import CENTRE
from hexhall.games.prism.moves import read_move
from hexhall.geometry import bits, cell_name, distance
from hexhall.learn.drawing import BridgeMark, ColourCells, Drawing, Tally
from hexhall.learn.lessons import Attempt, Lesson
from hexhall.learn.prism.territory import Territory

RUBY, SAPPHIRE, TOPAZ, EMERALD = 1, 2, 3, 4

Draw = Callable[[Attempt[Prism]], Drawing]


def task(start: Prism, view: str, draw: Draw = lambda attempt: Drawing()) -> Lesson[Prism]:
    """A lesson that a full tally ends, or any move if it has none. `view` is the cells to show."""

    def judge(attempt: Attempt[Prism]) -> bool:
        tally = draw(attempt).tally
        return tally is None or tally.count >= tally.goal

    def framed(attempt: Attempt[Prism]) -> Drawing:
        drawing = draw(attempt)
        return replace(drawing, focus=[*view.split(), *GRID.names(laid(attempt)), *drawing.counted])

    return Lesson(start, judge, draw=framed)


def laid(attempt: Attempt[Prism]) -> int:
    """The cells of the last move, if there is one."""
    return attempt.before.board.empty & ~attempt.after.board.empty


def counting(cells: int, goal: int) -> Drawing:
    return Drawing(counted=GRID.names(cells), tally=Tally(cells.bit_count(), goal))


def outline(move: str) -> Draw:
    names = move.split(",")

    def draw(attempt: Attempt[Prism]) -> Drawing:
        inside = [name for name in GRID.names(laid(attempt)) if name in names]
        return Drawing(areas=[names], tally=Tally(len(inside), len(names)))

    return draw


def bridges_of(position: Prism, colour: int) -> list[BridgeMark]:
    return [
        BridgeMark(GRID.name(bridge.own), GRID.name(bridge.end), not bridge.is_open)
        for bridge in position.board.bridges(colour)
    ]


def own_bridges(attempt: Attempt[Prism]) -> Drawing:
    """Draws all of Ruby's bridges before the move, and after it those that the move used."""
    used, every = GRID.names(laid(attempt)), bridges_of(attempt.before, RUBY)
    return Drawing(bridges=[one for one in every if not used or one.end in used or one.cut])


def new_anchors(attempt: Attempt[Prism]) -> Drawing:
    return replace(own_bridges(attempt), anchors=anchors_opened(0)(attempt).anchors)


def touching(attempt: Attempt[Prism]) -> Drawing:
    board = attempt.before.board
    barred = GRID.names(board.empty & ~board.free(RUBY))
    beside = GRID.grow(board.covered[SAPPHIRE - 1])
    return replace(counting(laid(attempt) & beside, 1), signs={"losing": barred})


def cells_placed(goal: int) -> Draw:
    return lambda attempt: counting(laid(attempt), goal)


def anchors_opened(goal: int) -> Draw:
    def draw(attempt: Attempt[Prism]) -> Drawing:
        opened = attempt.after.board.anchors(RUBY) & ~attempt.before.board.anchors(RUBY)
        return replace(counting(opened, goal), anchors=[ColourCells(RUBY, GRID.names(opened))])

    return draw


def anchors_covered(goal: int) -> Draw:
    def draw(attempt: Attempt[Prism]) -> Drawing:
        covered = attempt.before.board.anchors(SAPPHIRE) & laid(attempt)
        return replace(counting(covered, goal), anchors=_anchors(attempt.after, SAPPHIRE))

    return draw


def anchors_cut_off(attempt: Attempt[Prism]) -> Drawing:
    before, after = attempt.before.board, attempt.after.board
    dark = before.anchors(SAPPHIRE) & ~after.anchors(SAPPHIRE) & after.empty
    bridges = bridges_of(attempt.after, SAPPHIRE)
    return replace(counting(dark, 1), anchors=_anchors(attempt.after, SAPPHIRE), bridges=bridges)


def steps_gained(goal: int) -> Draw:
    """Ruby's nearest cell, before and after, is labelled with its steps from the centre."""

    def steps(index: int) -> int:
        return distance(GRID.cell(index), CENTRE)

    def draw(attempt: Attempt[Prism]) -> Drawing:
        was, now = (
            min(bits(position.board.covered[RUBY - 1]), key=steps)
            for position in (attempt.before, attempt.after)
        )
        return Drawing(
            signs={"centre": [cell_name(CENTRE)]},
            labels={GRID.name(index): str(steps(index)) for index in (was, now)},
            tally=Tally(steps(was) - steps(now), goal),
        )

    return draw


def partners_anchors(attempt: Attempt[Prism]) -> int:
    """The anchors of the learner's other colour that the last move covers."""
    return laid(attempt) & attempt.before.board.anchors(RUBY + TOPAZ - (attempt.before.colour or 0))


def both_colours(attempt: Attempt[Prism]) -> Drawing:
    spoilt = partners_anchors(attempt)
    return Drawing(
        signs={"losing": GRID.names(spoilt)},
        anchors=_anchors(attempt.after, RUBY, TOPAZ),
        tally=Tally(len(attempt.moves) - bool(spoilt), 2),
    )


def reserved(position: Prism) -> int:
    """The cells that lead on from Ruby's anchors, and that no rival can get to by any moves."""
    board = position.board
    own = board.free(RUBY)
    for colour in position.colours:
        if position.owners[colour - 1] != position.owners[RUBY - 1]:
            reached, ends = 0, board.anchors(colour)
            while ends & ~reached:
                reached = GRID.flood(reached | ends, board.free(colour))
                ends = board.bridge_ends(reached) & board.free(colour)
            own &= ~reached
    return GRID.flood(board.anchors(RUBY), own)


def cells_reserved(goal: int) -> Draw:
    """Counts the largest part of Ruby's own space that hangs together, if it is over a cell."""

    def draw(attempt: Attempt[Prism]) -> Drawing:
        space = reserved(attempt.after)
        parts = (GRID.flood(1 << index, space) for index in bits(space))
        own = GRID.names(max(parts, key=int.bit_count, default=0))
        if len(own) <= 1:
            return Drawing(tally=Tally(0, goal))
        return Drawing(areas=[own], tally=Tally(len(own), goal))

    return draw


def placed_while_keeping(goal: int, kept: str) -> Draw:
    """Counts the cells placed where a rival could go, if the move `kept` can still be made."""

    def draw(attempt: Attempt[Prism]) -> Drawing:
        is_kept = kept in attempt.after.with_turn(RUBY).legal_moves()
        contested = laid(attempt) & ~reserved(attempt.before) if is_kept else 0
        return replace(counting(contested, goal), areas=[kept.split(",")])

    return draw


def with_outline(draw: Draw, cells: str) -> Draw:
    return lambda attempt: replace(draw(attempt), areas=[cells.split()])


def with_arrow(draw: Draw, colour: int, to: str) -> Draw:
    """Adds a colour's way to a cell, as it is at the start, until the task is done."""

    def drawn(attempt: Attempt[Prism]) -> Drawing:
        drawing = draw(attempt)
        if drawing.tally and drawing.tally.count >= drawing.tally.goal:
            return drawing
        way = Territory(attempt.before).route(colour, read_move(to).cells)
        return replace(drawing, routes=[ColourCells(colour, [GRID.name(index) for index in way])])

    return drawn


def anchors_taken(each: int, *colours: int) -> Draw:
    """Counts the anchors that are covered or cut off, up to `each` from each of the colours."""

    def draw(attempt: Attempt[Prism]) -> Drawing:
        before, after = attempt.before.board, attempt.after.board
        taken = [GRID.names(before.anchors(c) & ~after.anchors(c))[:each] for c in colours]
        counted = [name for names in taken for name in names]
        cut_off = set(counted) - set(GRID.names(laid(attempt)))
        bridges = (one for colour in colours for one in bridges_of(attempt.after, colour))
        return Drawing(
            counted=counted,
            tally=Tally(len(counted), each * len(colours)),
            anchors=_anchors(attempt.after, *colours),
            bridges=[one for one in bridges if one.cut and one.end in cut_off],
        )

    return draw


def _anchors(position: Prism, *colours: int) -> list[ColourCells]:
    return [ColourCells(colour, position.anchors(colour)) for colour in colours]
