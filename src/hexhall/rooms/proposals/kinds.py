"""The kinds of proposal. A new one is a subclass of `ProposalKind` in this file.

Its `name`, say `undo`, gives it the commands `undo` and `answer_undo`, the view's `can_undo` and
`undo_request`, and the notice `undo_declined`.
"""

from abc import ABC, abstractmethod
from collections.abc import Set
from dataclasses import replace
from functools import cache
from typing import ClassVar

from hexhall.games import new_game
from hexhall.rooms.access.host import require_host
from hexhall.rooms.game import play, timing
from hexhall.rooms.game.state import Notice, Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals.proposal import Proposal
from hexhall.rooms.refusals import conflict, reserved
from hexhall.rooms.room import Room
from hexhall.rooms.seats import arrivals
from hexhall.rooms.seats.stand_ins import bot_at, is_idle

_AT_ONCE = 0.0


class ProposalKind(ABC):
    """By default, all who still have moves must agree, and it lapses when the turn passes."""

    name: ClassVar[str]
    outlasts_the_turn: ClassVar[bool] = False
    #: Whether it also goes ahead when the last who was awaited leaves, rather than agrees.
    settles_by_itself: ClassVar[bool] = True

    @abstractmethod
    def carry_out(self, room: Room, proposal: Proposal, moment: Moment) -> Room:
        """Does what was agreed. The room that it is given no longer holds the proposal."""

    @abstractmethod
    def check(self, room: Room, guest: str, is_host: bool) -> None:
        """Raises RefusalError unless the guest may ask now, which may be at a group's table."""

    def ply(self, room: Room, guest: str) -> int:
        """The position that the guest's proposal is about."""
        return len(room.record.moves)

    def voters(self, room: Room) -> Set[str]:
        """The guests who have a say."""
        return room.still_playing

    def awaited(self, room: Room, agreed: Set[str]) -> Set[str]:
        return self.voters(room) - agreed

    def due(self, room: Room, proposal: Proposal, moment: Moment) -> float | None:
        """When it goes ahead, or None while it needs an answer. Being away is no consent."""
        return None if self.awaited(room, proposal.agreed) else _AT_ONCE

    def after_step(self, before: Room, room: Room, proposal: Proposal) -> Room:
        """The room, without the proposal if the step from `before` has made it lapse."""
        # In correspondence the others may only see it after the asker has moved.
        lasts = self.outlasts_the_turn or room.game.clock.rule.is_correspondence
        return (
            room if lasts or room.turn_id == before.turn_id else room.with_proposal(self.name, None)
        )


class Undo(ProposalKind):
    """Go back to my last decision, once the other people who are there agree."""

    name = "undo"

    def check(self, room: Room, guest: str, is_host: bool) -> None:
        room.require_seat(guest)
        room.require_phase(Phase.PLAYING)
        if not room.record.undo:
            raise conflict("undo_off", "This game is played without undo.")
        if self.ply(room, guest) < room.game.opening:
            raise conflict("nothing_to_undo", "You have no move to take back.")
        if self.name in room.proposals:
            raise conflict("undo_pending", "An undo is already waiting for an answer.")

    def ply(self, room: Room, guest: str) -> int:
        own, movers = room.played_by(guest), room.record.movers
        return next((ply for ply in reversed(range(len(movers))) if movers[ply] in own), -1)

    def voters(self, room: Room) -> Set[str]:
        return {seat.guest for seat in room.seats if seat.guest and not seat.resigned}

    def due(self, room: Room, proposal: Proposal, moment: Moment) -> float | None:
        """Whoever was away when it was asked has no say, unless the clock is strict.

        Whoever leaves later has as long as before a stand-in plays, so a reload is no consent.
        """
        due, awaited = proposal.asked_at, self.awaited(room, proposal.agreed)
        for seat in room.seats:
            if seat.guest is None or seat.guest not in awaited or is_idle(room, seat):
                continue
            if seat.guest in moment.present or room.is_clocked:
                return None
            if (seen := moment.last_sign(seat.guest)) > proposal.asked_at:
                due = max(due, seen + moment.pace.stand_in)
        return due

    def after_step(self, before: Room, room: Room, proposal: Proposal) -> Room:
        own = room.played_by(proposal.asker)
        if own and room.turn_id == before.turn_id:
            return room
        room = room.with_proposal(self.name, None)
        if not own or (before.turn in own and room.game.last_mover == "person"):
            return room
        return room.with_notice([str(proposal.asker)], Notice("undo_lapsed"))

    def carry_out(self, room: Room, proposal: Proposal, moment: Moment) -> Room:
        undone = Notice("undone", room.first_seat_of(proposal.asker))
        room = room.with_notice(set(room.people) - proposal.agreed, undone)
        return play.undone(room, proposal.ply, moment)


class CallOff(ProposalKind):
    """Back to the lobby with no result, once the people who have moved agree.

    The host asks. Until a clock has started any player can, and nobody need agree.
    """

    name = "call_off"
    outlasts_the_turn = True

    def check(self, room: Room, guest: str, is_host: bool) -> None:
        require_host(
            is_host or (may_stop_clock(room, guest) and room.game.clock.awaits_first_moves)
        )
        room.require_phase(Phase.PLAYING)

    def voters(self, room: Room) -> Set[str]:
        if room.game.clock.awaits_first_moves:
            return set()
        movers = (one.guest for one in room.game.players if one.kind == "person" and one.plies)
        return set(room.people).intersection(movers)

    def carry_out(self, room: Room, proposal: Proposal, moment: Moment) -> Room:
        # Whoever called it off all by themselves needs no telling.
        told = (guest for guest in room.people if proposal.agreed != {guest})
        return play.cleared(room).with_notice(told, Notice("called_off"))


class Pause(ProposalKind):
    """The host pauses at once. Under a clock any player can ask, and all must agree."""

    name = "pause"

    def check(self, room: Room, guest: str, is_host: bool) -> None:
        require_host(is_host or may_stop_clock(room, guest))
        room.require_phase(Phase.PLAYING)

    def voters(self, room: Room) -> Set[str]:
        return room.still_playing if room.is_clocked else set()

    def after_step(self, before: Room, room: Room, proposal: Proposal) -> Room:
        if room.paused or not (agreed := proposal.agreed & room.members):
            return room.with_proposal(self.name, None)
        asker = proposal.asker if proposal.asker in agreed else min(agreed)
        proposal = replace(proposal, asker=asker, agreed=agreed)
        return super().after_step(before, room.with_proposal(self.name, proposal), proposal)

    def carry_out(self, room: Room, proposal: Proposal, moment: Moment) -> Room:
        return timing.with_pause(room, True)


class Rematch(ProposalKind):
    """Host only. The same game again, with the first move passed on.

    A game on a clock can be lost by staying away, so it waits for those who are `awaited`.
    """

    name = "rematch"
    outlasts_the_turn = True
    settles_by_itself = False

    def check(self, room: Room, guest: str, is_host: bool) -> None:
        if room.reservation:
            raise reserved()
        require_host(is_host)
        room.require_phase(Phase.OVER)

    def voters(self, room: Room) -> Set[str]:
        return set(room.people) if room.clock_rule and room.phase is not Phase.PLAYING else set()

    def awaited(self, room: Room, agreed: Set[str]) -> Set[str]:
        return self.voters(room) - agreed - room.game.ready

    def due(self, room: Room, proposal: Proposal, moment: Moment) -> float | None:
        """Before a room's first game, whoever is there to see it begin need not answer."""
        watching = set() if room.games_played else moment.present.keys() - room.game.dismissed
        return None if self.awaited(room, proposal.agreed | watching) else _AT_ONCE

    def carry_out(self, room: Room, proposal: Proposal, moment: Moment) -> Room:
        return play.start(arrivals.seated(room, moment), moment)


class Stop(ProposalKind):
    """In a game with scores, finish the round and end by the count, once those who play agree."""

    name = "stop"
    outlasts_the_turn = True

    def check(self, room: Room, guest: str, is_host: bool) -> None:
        room.require_phase(Phase.PLAYING)
        if not room.played_by(guest):
            room.require_seat(guest)
            raise conflict("cannot_stop", "You have resigned this game.")
        if room.game.last_round_from is not None:
            raise conflict("cannot_stop", "This is already the last round.")
        if len(room.record.moves) <= room.game.opening or not _has_scores(room.record.game):
            raise conflict("cannot_stop", "There is nothing to count.")

    def due(self, room: Room, proposal: Proposal, moment: Moment) -> float | None:
        """Whoever has left their seat to a stand-in does not hold the others up."""
        awaited = self.awaited(room, proposal.agreed)
        seats = (seat for seat in room.seats if seat.guest in awaited)
        return _AT_ONCE if all(bot_at(room, seat, moment) for seat in seats) else None

    def after_step(self, before: Room, room: Room, proposal: Proposal) -> Room:
        is_moot = not room.played_by(proposal.asker) or len(room.record.moves) <= room.game.opening
        return room.with_proposal(self.name, None) if is_moot else room

    def carry_out(self, room: Room, proposal: Proposal, moment: Moment) -> Room:
        return play.stop(room, moment)


@cache
def _has_scores(game: str) -> bool:
    return new_game(game).scores is not None


def may_stop_clock(room: Room, guest: str) -> bool:
    """Any player may pause or resume a strict clock, but in an event only an organiser."""
    return room.is_clocked and room.has_host and bool(room.played_by(guest))


#: By name, in the order in which they are settled.
KINDS: dict[str, ProposalKind] = {kind.name: kind() for kind in ProposalKind.__subclasses__()}
