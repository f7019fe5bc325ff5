"""Who may do what. It all follows from the group as it is now, and no right is stored elsewhere."""

from collections.abc import Sequence

from hexhall.groups import commands as c
from hexhall.groups.group import Group, Member
from hexhall.groups.table import Table
from hexhall.rooms import Room
from hexhall.rooms.refusals import forbidden


def require_insider(group: Group, guest: str) -> None:
    if guest not in group.insiders:
        raise forbidden("not_member", "Only the group's members and organisers can do that.")


def require_organiser(group: Group, guest: str) -> None:
    if guest not in group.organisers:
        raise forbidden("not_organiser", "Only the group's organiser can do that.")


def check(group: Group, guest: str, command: c.Command) -> None:
    """Raises RefusalError unless the guest may send it."""
    if guest in group.organisers or isinstance(command, c.Join):
        return
    if not isinstance(command, c.ForMembers):
        require_organiser(group, guest)
    require_insider(group, guest)
    match command:
        case c.Release() | c.RemoveMember():
            _require_own(group, guest, [command.member])
        case c.SetAbsent():
            _require_own(group, guest, command.members)
        case c.Play():
            _require_fair(guest, [group.member(one) for one in command.members], command.online)


def may_join_unlisted(group: Group, guest: str) -> bool:
    return not group.locked or guest in group.organisers


def pickable_by(group: Group, guest: str) -> list[Member]:
    """An organiser's device can also take the names that are offered to nobody."""
    if guest in group.organisers:
        return [member for member in group.members if member.guest is None]
    return group.on_offer


def may_delete(group: Group, guest: str, member: Member) -> bool:
    """Anyone with the code can pick a name, so having one gives no right to delete it."""
    return guest in group.organisers or member.typed_by == guest


def may_offer_past_the_lock(group: Group, guest: str) -> bool:
    return guest in group.organisers


def device_for(group: Group, table: Table, member: Member) -> str | None:
    """The guest who moves for the member at this table. None until a device picks the name.

    Only an organiser's screen may seat other people, since its owner could make them lose.
    """
    screen = table.host if table.host in group.organisers else None
    return screen if table.one_screen and screen else member.guest or screen


def require_at_table(group: Group, guest: str, room: Room) -> None:
    """Organisers see every table, and members their own. Past seasons go by the room's seats."""
    own = {member.id for member in group.by_device.get(guest, ())}
    table = next((one for one in reversed(group.tables) if one.room == room.code), None)
    is_theirs = not own.isdisjoint(table.members) if table else own and guest in room.people
    if not (is_theirs or guest in group.organisers):
        raise forbidden("reserved", "This is a group's table, and you have no seat at it.")


def _require_own(group: Group, guest: str, numbers: Sequence[int]) -> None:
    if any(group.member(number).guest != guest for number in numbers):
        require_organiser(group, guest)


def _require_fair(guest: str, members: Sequence[Member], online: bool) -> None:
    if all(member.guest != guest for member in members):
        raise forbidden("not_playing", "Only an organiser can start a game for others.")
    if any(member.offer or (member.guest != guest and not online) for member in members):
        raise forbidden("not_organiser", "Only an organiser can seat others at one screen.")
