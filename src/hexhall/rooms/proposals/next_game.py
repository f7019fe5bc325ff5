"""Agreeing to the next game before the host has asked, and taking that back."""

from collections.abc import Set
from dataclasses import replace

from hexhall.rooms.game.state import Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals import consent
from hexhall.rooms.proposals.kinds import KINDS
from hexhall.rooms.proposals.proposal import Proposal
from hexhall.rooms.room import Room

REMATCH = KINDS["rematch"]
_UNASKED = Proposal(None, frozenset())


def wanted_by(room: Room) -> Set[str]:
    return _proposal(room).agreed


def wish(room: Room, guest: str, moment: Moment) -> Room:
    """Under a clock the host's wish is a proposal, and the last to agree to it begins the game."""
    room.require_seat(guest)
    room.require_phase(Phase.OVER, *([Phase.LOBBY] if room.clock_rule else []))
    if room.clock_rule and guest == room.host:
        return consent.ask(room, REMATCH, guest, moment)
    return consent.agree(room, REMATCH, _proposal(room), guest, moment)


def seated(room: Room, guest: str) -> Room:
    """Sitting down between games is agreeing."""
    return room if room.phase is Phase.PLAYING else room.with_game(ready=room.game.ready | {guest})


def withdrawn(room: Room, guests: Set[str]) -> Room:
    proposal = _proposal(room)
    asker, agreed = None if proposal.asker in guests else proposal.asker, proposal.agreed - guests
    rest = replace(proposal, asker=asker, agreed=agreed) if agreed else None
    return room.with_proposal(REMATCH.name, rest).with_game(ready=room.game.ready - guests)


def renewed(before: Room, room: Room) -> Room:
    """Nobody has agreed yet to terms that the host has just changed."""
    if _terms(room) == _terms(before):
        return room
    return room.with_proposal(REMATCH.name, None).with_game(ready=frozenset())


def _proposal(room: Room) -> Proposal:
    return room.proposals.get(REMATCH.name, _UNASKED)


def _terms(room: Room) -> object:
    handicaps = [seat.handicap for seat in room.seats]
    return room.record.game, room.record.options, room.clock_rule, room.settings.stake, handicaps
