"""Where each of a group's devices is wanted."""

from dataclasses import dataclass

from hexhall.groups.group import Group
from hexhall.groups.play import holders_of


@dataclass(frozen=True, slots=True)
class Redirect:
    """Where a device is wanted: at a table, at a task, or with neither at the standings."""

    room: str | None = None
    in_event: bool = False
    task: int | None = None
    address: str | None = None
    """The task's."""
    stage: int = 0
    """It changes with a new round, and with a task that interrupts the games."""


def redirects_of(group: Group) -> dict[str, Redirect]:
    """By guest. A device with several tables plays the event's first, and one at a time."""
    task, stage = group.task, next((table.id for table in reversed(group.tables) if table.event), 0)
    redirects = dict.fromkeys(group.insiders, Redirect(stage=stage))
    if task:
        to_task = Redirect(
            task=task.id, address=task.address, stage=-task.id if task.interrupts else stage
        )
        redirects |= dict.fromkeys(group.insiders - group.organisers, to_task)
        if task.interrupts:
            return redirects
    for table in sorted(group.open_tables, key=lambda table: (table.event is not None, -table.id)):
        for holder in filter(None, holders_of(group, table)):
            if holder.guest:
                redirects[holder.guest] = Redirect(table.room, table.event is not None, stage=stage)
    return redirects
