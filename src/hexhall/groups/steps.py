"""The state machine. A step gives the next version of a group, or the same one, or refuses."""

from dataclasses import replace
from random import Random

from hexhall.groups import commands as c
from hexhall.groups import events, membership, play, rights
from hexhall.groups.group import Group, Task
from hexhall.groups.play import GroupStep


def new_group(code: str, founder: str, plan: c.NewGroup) -> Group:
    """Raises RefusalError."""
    return Group(code=code, founder=founder, name=membership.given(plan.name))


def obey(group: Group, guest: str, command: c.Command, now: float, rng: Random) -> GroupStep:
    """Raises RefusalError."""
    rights.check(group, guest, command)
    match command:
        case c.Play():
            step = play.start_game(group, guest, command, now, rng)
        case c.StartEvent():
            step = events.start(group, command, now, rng)
        case c.NextRound():
            step = events.next_round(group, now, rng)
        case _:
            step = GroupStep(_changed(group, guest, command, now))
    return GroupStep(_next_version(group, step.group), step.rooms)


def erase_guest(group: Group, guest: str) -> Group | None:
    """None if the group must be deleted with them."""
    after = membership.without_guest(group, guest)
    return after and _next_version(group, after)


def _changed(group: Group, guest: str, command: c.WithoutRooms, now: float) -> Group:
    match command:
        case c.Join():
            return membership.join(group, guest, command)
        case c.Release():
            return membership.release(group, guest, command.member)
        case c.RemoveMember():
            return membership.remove(group, guest, command.member)
        case c.SetAbsent():
            return membership.set_absent(group, command)
        case c.AddNames():
            return membership.add_names(group, command)
        case c.RenameMember():
            return membership.rename(group, command.member, command.name)
        case c.SetOrganiser():
            return membership.set_organiser(group, command)
        case c.ConfigureGroup():
            return _configured(group, command)
        case c.NewSeason():
            return events.new_season(group, command)
        case c.EndTable():
            return play.end_table(group, command, now)
        case c.SetVoid():
            return play.set_void(group, command)
        case c.EndEvent():
            return events.end(group, now)
        case c.PauseAll():
            return replace(group, paused=True)
        case c.ResumeAll():
            task = None if group.task and group.task.interrupts else group.task
            return replace(group, paused=False, task=task)
        case c.Assign():
            task = Task(group.version, command.address, group.paused) if command.address else None
            return replace(group, task=task)
        case c.FinishTask():
            return _finished(group, guest, command.task)


def _configured(group: Group, command: c.ConfigureGroup) -> Group:
    if command.name is not None:
        group = replace(group, name=membership.given(command.name))
    if command.ratings_hidden is not None:
        group = replace(group, ratings_hidden=command.ratings_hidden)
    return group if command.locked is None else membership.set_locked(group, command.locked)


def _finished(group: Group, guest: str, number: int) -> Group:
    task = group.task
    if task is None or task.id != number:
        return group
    own = {member.id for member in group.by_device.get(guest, ())}
    return replace(group, task=replace(task, finished=task.finished | own))


def _next_version(before: Group, group: Group) -> Group:
    return before if group == before else replace(group, version=before.version + 1)
