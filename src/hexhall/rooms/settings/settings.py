"""The host's choices. Those that are rules of play are in the game's record and its clock."""

from dataclasses import dataclass
from typing import Literal

Stake = Literal["none", "coffee", "lunch", "dishes"]


@dataclass(frozen=True, slots=True)
class RoomSettings:
    shuffle: bool = False
    stand_ins: bool = True
    #: Whether an online room or a group's allows hints. Any other always does.
    hints: bool = False
    stake: Stake = "none"
    #: Whether the page points the way, as for a young child. It turns off when a game ends.
    guided: bool = False
    #: Whether it has been guided. Each other game that it changes to is then a child's too.
    for_children: bool = False
