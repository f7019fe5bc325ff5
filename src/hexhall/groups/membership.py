"""Who belongs to a group, and on which device."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from hexhall.groups import commands as c
from hexhall.groups import limits
from hexhall.groups.group import Group, Member
from hexhall.rooms.refusals import conflict, forbidden, invalid


def join(group: Group, guest: str, command: c.Join) -> Group:
    """Typing a name that is on offer picks it. Joining again as the same member changes nothing."""

    def is_meant(member: Member) -> bool:
        if command.member is None:
            return name_key(member.name) == name_key(command.name)
        return member.id == command.member

    own = group.by_device.get(guest, [])
    if any(map(is_meant, own)):
        return group
    if own and not command.share:
        raise conflict("already_member", "This device has joined. To add someone to it, share it.")
    if found := next(filter(is_meant, pickable_by(group, guest)), None):
        return group.with_members([replace(found, guest=guest, offer=None, absent=False)])
    if group.locked and guest not in group.organisers:
        raise forbidden("group_locked", "The organiser has locked this group.")
    if command.member is not None:
        raise conflict("name_taken", "Someone has picked that name.")
    if command.unique and any(map(is_meant, group.members)):
        raise conflict("name_in_use", "A member has that name. An organiser can release it.")
    return group.with_members(replace(one, guest=guest) for one in _new(group, [command.name]))


def pickable_by(group: Group, guest: str) -> list[Member]:
    """An organiser's device can also take the names that are offered to nobody."""
    if guest in group.organisers:
        return [member for member in group.members if member.guest is None]
    return group.on_offer


def add_names(group: Group, command: c.AddNames) -> Group:
    """A list with two of a name gives two members, and pasting it again gives no more."""
    known, fresh = Counter(name_key(member.name) for member in group.members), []
    for name in command.names:
        known[name_key(name)] -= 1
        if known[name_key(name)] < 0:
            fresh.append(name)
    members = _new(group, fresh)
    return group.with_members(replace(m, offer="listed") if command.offered else m for m in members)


def rename(group: Group, number: int, name: str) -> Group:
    return group.with_members([replace(group.member(number), name=given(name))])


def release(group: Group, guest: str, number: int) -> Group:
    member = _own_or_organised(group, guest, number)
    return group.with_members([replace(member, guest=None, offer="released", organiser=False)])


def remove(group: Group, guest: str, number: int) -> Group:
    gone = _own_or_organised(group, guest, number)
    return replace(group, members=tuple(member for member in group.members if member is not gone))


def set_absent(group: Group, guest: str, command: c.SetAbsent) -> Group:
    members = [_own_or_organised(group, guest, number) for number in command.members]
    return group.with_members(replace(member, absent=command.absent) for member in members)


def set_organiser(group: Group, command: c.SetOrganiser) -> Group:
    member = group.member(command.member)
    if command.organiser and member.guest is None:
        raise conflict("no_device", "Only a member who has a device can organise.")
    return group.with_members([replace(member, organiser=command.organiser)])


def set_locked(group: Group, locked: bool) -> Group:
    if locked == group.locked:
        return group
    released = (member for member in group.members if member.offer == "released")
    return replace(group.with_members(replace(m, offer="listed") for m in released), locked=locked)


def without_guest(group: Group, guest: str) -> Group | None:
    """None if nobody is left to organise it, since then nobody could ever delete its names."""
    group = replace(group, members=tuple(m for m in group.members if m.guest != guest))
    if group.founder != guest:
        return group
    heir = next((member.guest for member in group.members if member.organiser), None)
    return replace(group, founder=heir) if heir else None


def given(name: str) -> str:
    if not name:
        raise invalid("no_name", "Give a name.")
    return name


def name_key(name: str) -> str:
    return name.casefold().replace(" ", "")


def _new(group: Group, names: Sequence[str]) -> list[Member]:
    if len(group.members) + len(names) > limits.MEMBERS:
        raise conflict("group_full", f"A group has at most {limits.MEMBERS} members.")
    return [
        Member(number, given(name)) for number, name in enumerate(names, group.members_made + 1)
    ]


def _own_or_organised(group: Group, guest: str, number: int) -> Member:
    member = group.member(number)
    if member.guest != guest:
        group.require_organiser(guest)
    return member
