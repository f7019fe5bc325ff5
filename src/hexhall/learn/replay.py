"""A whole game laid out, so that a page can step through it with no more questions."""

from dataclasses import dataclass

from hexhall.games import BoardView, Game
from hexhall.records import Record
from hexhall.records.move_times import MoveTime
from hexhall.records.record import Resignation
from hexhall.time_rules import ClockRule


@dataclass(frozen=True, slots=True)
class Step:
    move: str
    seat: int
    colour: int
    cells: str | None
    """What it puts on the board, written as a move."""
    clears: bool
    """Whether it first takes everything off the board, as a swap does."""


@dataclass(frozen=True, slots=True)
class Timeline:
    game: str
    options: dict[str, int | bool]
    setup: dict[int, tuple[str, ...]]
    first: int
    """By colour, what was on the board at the start; and the colour to move then."""
    handicap: tuple[int, ...]
    """By seat, the head start that it gave. Empty if none gave any."""
    names: tuple[str, ...]
    ranks: tuple[int, ...]
    ending: str | None
    resignations: tuple[Resignation, ...]
    start: BoardView
    end: BoardView
    steps: list[Step]
    clock: ClockRule | None
    times: tuple[MoveTime, ...]
    """By move, for as far as they are known."""
    annotated: bool
    """Whether its record has comments, marks or variations."""
    hues: tuple[int, ...]
    """By colour, the hue in which it is drawn. Empty if each has that of its own number."""


def positions_of(record: Record) -> list[Game]:
    """The position at each ply, from the start to the end."""
    positions = [record.start]
    for move in record.moves:
        positions.append(positions[-1].replay(move))
    return positions


def timeline_of(record: Record, positions: list[Game]) -> Timeline:
    steps = [
        Step(move, seat, before.colour or 1, *before.board_change(move))
        for move, seat, before in zip(record.moves, record.movers, positions, strict=False)
    ]
    ends = (positions[0].view(), positions[-1].view())
    resignations = record.resignations
    if record.ending == "resign":
        losers = (seat for seat, rank in enumerate(record.ranks, 1) if rank > 1)
        resignations += tuple(Resignation(seat, len(steps)) for seat in losers)
    result = (record.names, record.ranks, record.ending, resignations)
    facts = (record.game, record.options, dict(record.setup), record.first, record.handicap)
    is_annotated = bool(record.notes or record.variations)
    times = (record.clock, record.times)
    return Timeline(*facts, *result, *ends, steps, *times, is_annotated, record.hues)
