"""What a game is played for, and who pays it."""

from math import inf

from hexhall.rooms.game.state import Phase
from hexhall.rooms.room import Room
from hexhall.rooms.settings.settings import Stake


def set_stake(room: Room, stake: Stake) -> Room:
    if stake != room.settings.stake:
        room.require_phase(Phase.LOBBY)
    return room.with_settings(stake=stake)


def payers(room: Room) -> tuple[int, ...]:
    """The seats of the worst-placed people. With fewer than two people, the seats that came last.

    Among people, whoever resigned is placed below all who did not.
    """
    if room.settings.stake == "none":
        return ()
    ranks = dict(enumerate(room.record.ranks, 1))
    people = {
        player.seat: inf if player.resigned else ranks[player.seat]
        for player in room.game.players
        if player.main and player.kind == "person"
    }
    places = people if len(people) >= 2 else ranks
    return tuple(seat for seat, place in places.items() if place == max(places.values()))
