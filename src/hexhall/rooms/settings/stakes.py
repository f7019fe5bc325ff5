"""What a game is played for, and who pays it."""

from math import inf

from hexhall.rooms.game.state import Phase
from hexhall.rooms.room import Room
from hexhall.rooms.settings.settings import Stake


def set_stake(room: Room, stake: Stake) -> Room:
    if stake != room.settings.stake:
        room.require_phase(Phase.LOBBY)
    return room.with_settings(stake=stake)


def at_stake(room: Room) -> Stake:
    """The host's choice. Once a game has begun, it holds only if two people play it."""
    stake = room.settings.stake
    if stake == "none" or not room.game.stake_needs_people:
        return stake
    players = (p for p in room.game.players if p.main or room.phase is Phase.PLAYING)
    return stake if len({p.seat for p in players if p.kind == "person"}) >= 2 else "none"


def payers(room: Room) -> tuple[int, ...]:
    """The seats of the worst-placed people. Whoever resigned is placed below all who did not."""
    if at_stake(room) == "none":
        return ()
    ranks = dict(enumerate(room.record.ranks, 1))
    people = {
        player.seat: inf if player.resigned else ranks[player.seat]
        for player in room.game.players
        if player.main and player.kind == "person"
    }
    places = people if len(people) >= 2 else ranks
    return tuple(seat for seat, place in places.items() if place == max(places.values()))
