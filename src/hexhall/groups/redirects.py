"""Where a group sends each of its devices."""

from dataclasses import dataclass

from hexhall.groups.group import Group
from hexhall.groups.play import holders_of


@dataclass(frozen=True, slots=True)
class Redirect:
    """Where a device should go: to a table's `room`, to a `task`, or else to the standings."""

    room: str | None = None
    in_event: bool = False
    task: int | None = None
    address: str | None = None
    """The task's address on the page."""
    stage: int = 0
    """It changes with a new round, and with a task that interrupts the games."""


def redirects_of(group: Group) -> dict[str, Redirect]:
    """By guest. A device with several tables is sent to one at a time, the event's first."""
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
