"""What a game is played for, and who pays it."""

from dataclasses import replace
from math import inf

from hexhall.rooms.commands import Stake
from hexhall.rooms.room import Phase, Room


def set_stake(room: Room, stake: Stake) -> Room:
    if stake != room.stake:
        room.require_phase(Phase.LOBBY)
    return replace(room, stake=stake)


def payers(room: Room) -> tuple[int, ...]:
    """The seats of the worst-placed people. With fewer than two people, the seats that came last.

    Among people, whoever resigned is placed below all who did not.
    """
    if room.stake == "none" or room.phase is not Phase.OVER:
        return ()
    ranks = dict(enumerate(room.record.ranks, 1))
    people = {
        player.seat: inf if player.resigned else ranks[player.seat]
        for player in room.players
        if player.main and player.kind == "person"
    }
    places = people if len(people) >= 2 else ranks
    return tuple(seat for seat, place in places.items() if place == max(places.values()))
