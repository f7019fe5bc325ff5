"""Asking, answering and settling, which are the same for every kind of proposal."""

from dataclasses import replace

from hexhall.rooms.game.state import Notice
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals.kinds import KINDS, ProposalKind
from hexhall.rooms.proposals.proposal import Proposal
from hexhall.rooms.refusals import conflict, forbidden
from hexhall.rooms.room import Room


def asked(room: Room, kind: ProposalKind) -> Proposal | None:
    """The proposal of this kind that waits for answers."""
    proposal = room.proposals.get(kind.name)
    return proposal if proposal and proposal.asker else None


def ask(room: Room, kind: ProposalKind, guest: str, moment: Moment) -> Room:
    """Asking for what is already asked for is agreeing to it."""
    if proposal := asked(room, kind):
        return agree(room, kind, proposal, guest, moment)
    wished = room.proposals[kind.name].agreed if kind.name in room.proposals else frozenset()
    proposal = Proposal(guest, wished | {guest}, kind.ply(room, guest), moment.now)
    after = _settled(room.with_proposal(kind.name, proposal), kind, moment)
    if kind.name not in after.proposals:
        return after
    notices = {g: n for g, n in room.game.notices.items() if n.kind != f"{kind.name}_declined"}
    # Whoever is awaited gets the room back on their list.
    dismissed = room.game.dismissed - kind.awaited(room, proposal.agreed)
    return after.with_game(notices=notices, dismissed=dismissed)


def answer(
    room: Room, kind: ProposalKind, guest: str, agrees: bool, turn_id: int | None, moment: Moment
) -> Room:
    if (proposal := asked(room, kind)) is None:
        raise conflict(f"no_{kind.name}_asked", "Nobody is asking for that.")
    if guest not in proposal.agreed and guest not in kind.voters(room):
        raise forbidden("no_say", "You have no say in this.")
    room.require_current(turn_id)
    return agree(room, kind, proposal, guest, moment) if agrees else decline(room, kind, guest)


def agree(room: Room, kind: ProposalKind, proposal: Proposal, guest: str, moment: Moment) -> Room:
    room = room.with_proposal(kind.name, replace(proposal, agreed=proposal.agreed | {guest}))
    return _settled(room, kind, moment)


def decline(room: Room, kind: ProposalKind, guest: str) -> Room:
    """Those who had agreed are told, unless it is the asker who takes it back."""
    if (proposal := asked(room, kind)) is None:
        return room
    told = () if guest == proposal.asker else proposal.agreed - {guest}
    declined = Notice(f"{kind.name}_declined", room.first_seat_of(guest))
    return room.with_proposal(kind.name, None).with_notice(told, declined)


def dues(room: Room, moment: Moment) -> list[float]:
    """When each proposal goes ahead if nothing else happens."""
    waiting = ((KINDS[name], proposal) for name, proposal in room.proposals.items())
    found = (kind.due(room, one, moment) for kind, one in waiting if kind.settles_by_itself)
    return [due for due in found if due is not None]


def after_step(before: Room, room: Room, moment: Moment) -> Room:
    """Drops the proposals that have lapsed, and carries out those that await nobody any more."""
    for name, kind in KINDS.items():
        if name in room.proposals:
            room = kind.after_step(before, room, room.proposals[name])
            room = _settled(room, kind, moment) if kind.settles_by_itself else room
    return room


def _settled(room: Room, kind: ProposalKind, moment: Moment) -> Room:
    proposal = asked(room, kind)
    due = kind.due(room, proposal, moment) if proposal else None
    if proposal is None or due is None or moment.now < due:
        return room
    return kind.carry_out(room.with_proposal(kind.name, None), proposal, moment)
