"""Who has the host's powers."""

from hexhall.rooms.game.state import Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.refusals import forbidden
from hexhall.rooms.room import Room


def acting_host(room: Room, moment: Moment) -> str:
    """The host, or while the host is away, a player who is present."""
    # People who play over days are nearly always away.
    if not room.has_host or room.is_clocked or room.game.clock.rule.is_correspondence:
        return room.host
    pace = moment.pace
    is_inviting = room.phase is Phase.LOBBY and not room.games_played
    patience = pace.host_away_in_lobby if is_inviting else pace.stand_in
    if room.host in moment.present or moment.now < moment.last_sign(room.host) + patience:
        return room.host
    return next((guest for guest in room.people if guest in moment.present), room.host)


def require_host(is_host: bool) -> None:
    if not is_host:
        raise forbidden("not_host", "Only the host can do that.")
