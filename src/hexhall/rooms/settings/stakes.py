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
    """The host's choice, if two people play. An online lobby keeps it for those who may come."""
    stake = room.settings.stake
    if stake == "none" or (room.phase is Phase.LOBBY and room.access.online):
        return stake
    if room.phase is Phase.LOBBY:
        people = {number for number, seat in enumerate(room.seats) if seat.guest}
    else:
        players = (p for p in room.game.players if p.main or room.phase is Phase.PLAYING)
        people = {player.seat for player in players if player.kind == "person"}
    return stake if len(people) >= 2 else "none"


def payers(room: Room) -> tuple[int, ...]:
    """The seats of the worst-placed people. Whoever resigned is placed below all who did not."""
    if at_stake(room) == "none":
        return ()
    ranks = dict(enumerate(room.record.ranks, 1))
    places = {
        player.seat: inf if player.resigned else ranks[player.seat]
        for player in room.game.players
        if player.main and player.kind == "person"
    }
    return tuple(seat for seat, place in places.items() if place == max(places.values()))
