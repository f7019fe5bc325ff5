"""The few fixed things that people can say to each other, and how often."""

from dataclasses import replace

from hexhall.rooms.game.state import Phase, Reaction, ReactionKind
from hexhall.rooms.refusals import conflict, too_many
from hexhall.rooms.room import Room

_SECONDS_APART = 2
_MOST_A_MINUTE = 6


def react(room: Room, guest: str, kind: ReactionKind, now: float) -> Room:
    room.require_seat(guest)
    if not room.access.online:
        raise conflict("not_online", "Reactions are for online rooms.")
    room.require_phase(Phase.PLAYING, Phase.OVER)
    recent = tuple((who, at) for who, at in room.reacted if now - at < 60)
    own = [at for who, at in recent if who == guest]
    if len(own) >= _MOST_A_MINUTE or any(now - at < _SECONDS_APART for at in own):
        limit = f"{_MOST_A_MINUTE} a minute, {_SECONDS_APART} seconds apart"
        raise too_many("too_many_reactions", f"Too many reactions: the limit is {limit}.")
    reactions = room.game.reactions | {guest: Reaction(kind, id=room.public_version)}
    return replace(room, reacted=(*recent, (guest, now))).with_game(reactions=reactions)
