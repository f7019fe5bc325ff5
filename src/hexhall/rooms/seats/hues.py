"""The hues in which each seat's colours are drawn. They go with the occupant."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from hexhall.games import Game
from hexhall.rooms.game.state import Phase
from hexhall.rooms.refusals import conflict, invalid
from hexhall.rooms.room import Room

#: By seat, the hue of each of its colours.
BySeat = tuple[tuple[int, ...], ...]


def set_hues(room: Room, guest: str, number: int, hues: Sequence[int]) -> Room:
    """Anyone else who has one of them gets another, unless that is another guest's choice."""
    room.require_seat(guest, number)
    room.require_phase(Phase.LOBBY, Phase.OVER)
    _check(room.record.start, hues)
    for seat, drawn in zip(room.seats, for_next_game(room), strict=True):
        if seat.guest not in (None, guest) and set(hues) & set(drawn) & set(seat.hues):
            raise conflict("hue_taken", "Someone else has chosen that colour.")
    seats, bench = (
        tuple(replace(seat, hues=tuple(h for h in seat.hues if h not in hues)) for seat in part)
        for part in (room.seats, room.bench)
    )
    room = replace(room, seats=seats, bench=bench)
    return room.with_seat(number, replace(room.seat(number), hues=tuple(hues)))


def with_hues(room: Room, chosen: Sequence[Sequence[int]]) -> Room:
    """By seat. The seats past the end of the list have not chosen."""
    if len(chosen) > len(room.seats):
        raise invalid("bad_hue", f"There are hues for {len(chosen)} of {len(room.seats)} seats.")
    _check(room.record.start, [hue for hues in chosen for hue in hues])
    for number, hues in enumerate(chosen, 1):
        room = room.with_seat(number, replace(room.seat(number), hues=tuple(hues)))
    return room


def for_next_game(room: Room) -> BySeat:
    """Choices come first. Then each has the hue that its `number` names, or the first left over."""
    game, seats = room.record.start, room.seats
    if not game.hue_count:
        return ((),) * len(seats)
    needs = [game.owners.count(place) for place in range(1, len(seats) + 1)]
    order = sorted(range(len(seats)), key=lambda place: seats[place].number)
    free, given = list(range(1, game.hue_count + 1)), [list[int]() for _ in seats]

    def offer(place: int, hues: Sequence[int], most: int) -> None:
        for hue in hues:
            if hue in free and len(given[place]) < most:
                free.remove(hue)
                given[place].append(hue)

    for place in order:
        offer(place, seats[place].hues, needs[place])
    for place in order:
        offer(place, [seats[place].number], 1)
    for place in order:
        offer(place, tuple(free), needs[place])
    return tuple(map(tuple, given))


def as_played(room: Room) -> BySeat:
    """Whoever takes a seat over plays on in its hues."""
    game = room.record.start
    if not game.hue_count:
        return ((),) * len(room.seats)
    return _by_seat(game.owners, room.record.hues)


@lru_cache(maxsize=1024)
def by_colour(owners: tuple[int, ...], hues: BySeat) -> tuple[int, ...]:
    """Empty in a game that has no hues."""
    own = [iter(of_seat) for of_seat in hues]
    return tuple(next(own[seat - 1]) for seat in owners) if any(hues) else ()


@lru_cache(maxsize=1024)
def _by_seat(owners: tuple[int, ...], hues: tuple[int, ...]) -> BySeat:
    drawn = list(zip(owners, hues or range(1, len(owners) + 1), strict=True))
    return tuple(tuple(hue for owner, hue in drawn if owner == s) for s in sorted(set(owners)))


def _check(game: Game, hues: Sequence[int]) -> None:
    if hues and not game.hue_count:
        raise invalid("bad_hue", "In this game a colour is a side, and cannot be chosen.")
    if len(set(hues)) < len(hues) or not all(1 <= hue <= game.hue_count for hue in hues):
        raise invalid("bad_hue", f"Hues go from 1 to {game.hue_count}, and none may come twice.")
