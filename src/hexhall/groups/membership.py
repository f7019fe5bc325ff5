"""Who belongs to a group, and on which device."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from hexhall.groups import commands as c
from hexhall.groups import limits, rights
from hexhall.groups.group import Group, Member, Offer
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
    if found := next(filter(is_meant, rights.pickable_by(group, guest)), None):
        if found.typed_by != guest:
            found = replace(found, typed_by=None, picked_after=group.tables_made)
        return group.with_members([replace(found, guest=guest, offer=None, absent=False)])
    if not rights.may_join_unlisted(group, guest):
        raise forbidden("group_locked", "The organiser has locked this group.")
    if command.member is not None:
        raise conflict("name_taken", "Someone has picked that name.")
    if command.unique and any(map(is_meant, group.members)):
        raise conflict("name_in_use", "A member has that name. An organiser can release it.")
    (member,) = _new(group, [command.name])
    return group.with_members([replace(member, guest=guest, typed_by=guest)])


def add_names(group: Group, command: c.AddNames) -> Group:
    """A list with two of a name gives two members, and pasting it again gives no more."""
    known, fresh = Counter(name_key(member.name) for member in group.members), []
    for name in command.names:
        known[name_key(name)] -= 1
        if known[name_key(name)] < 0:
            fresh.append(name)
    members, given_names = _new(group, fresh), set(map(name_key, command.names))
    again = [_listed(m) for m in group.members if name_key(m.name) in given_names]
    return group.with_members(
        replace(m, offer="listed") if command.offered and not (m.guest or m.offer) else m
        for m in (*again, *members)
    )


def rename(group: Group, number: int, name: str) -> Group:
    return group.with_members([replace(group.member(number), name=given(name))])


def release(group: Group, guest: str, number: int) -> Group:
    member = group.member(number)
    if member.guest != guest:
        member = _listed(member)
    offer: Offer = "released" if rights.may_offer_past_the_lock(group, guest) else "listed"
    return group.with_members([_off_device(member, offer)])


def remove(group: Group, guest: str, number: int) -> Group:
    gone = group.member(number)
    if not rights.may_delete(group, guest, gone):
        # Database format 6 did not store whether a name was listed, so such a name is not offered.
        offer: Offer | None = None if gone.picked_after is None else "listed"
        return group.with_members([_off_device(gone, offer)])
    return replace(group, members=tuple(member for member in group.members if member is not gone))


def set_absent(group: Group, command: c.SetAbsent) -> Group:
    members = map(group.member, command.members)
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
    """The group without the guest. None if no organiser is left, as nobody could delete it later.

    A name that they picked stays the organiser's. If they played as it, it is offered to nobody.
    """

    def is_theirs(member: Member) -> bool:
        return member.typed_by == guest or (member.guest == guest and member.picked_after is None)

    def has_played(member: Member) -> bool:
        since = (table for table in group.tables if table.id > (member.picked_after or 0))
        return any(member.id in table.members for table in since)

    group = replace(group, members=tuple(m for m in group.members if not is_theirs(m)))
    group = group.with_members(
        _off_device(member, None if has_played(member) else "listed")
        for member in group.by_device.get(guest, ())
    )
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


def _listed(member: Member) -> Member:
    """Moves a name to the organiser's list, so that only an organiser can delete it."""
    return replace(member, typed_by=None, picked_after=member.picked_after or 0)


def _off_device(member: Member, offer: Offer | None) -> Member:
    return replace(member, guest=None, offer=offer, organiser=False)
