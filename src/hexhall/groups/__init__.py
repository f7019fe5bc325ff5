"""Groups: members, events and standings. Nothing here does I/O; time and chance are handed in.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

from hexhall.groups.commands import Command, NewGroup
from hexhall.groups.group import Group, no_such_group
from hexhall.groups.play import GroupStep, orders_for
from hexhall.groups.steps import erase_guest, new_group, obey
from hexhall.groups.table import Result, Table, result_of
from hexhall.groups.views import GroupView, GroupViews

__all__ = [
    "Command",
    "Group",
    "GroupStep",
    "GroupView",
    "GroupViews",
    "NewGroup",
    "Result",
    "Table",
    "erase_guest",
    "new_group",
    "no_such_group",
    "obey",
    "orders_for",
    "result_of",
]
