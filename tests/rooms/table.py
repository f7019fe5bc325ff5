"""A room with a clock that tests turn by hand."""

import json
from dataclasses import replace
from random import Random

import pytest

from hexhall import rooms
from hexhall.rooms import Guest, NewRoom, Pace, RefusalError, RoomViews
from hexhall.server.api.bodies import COMMAND
from hexhall.server.live.presence import PresenceTracker


class Table:
    """Guests go by their names. The host is `ann`, and whoever acts has a socket open."""

    def __init__(self, game="hex", seats=("me", "me"), **plan):
        self.now, self.downtime = 1000.0, 0.0
        self.rng = Random(1)
        self.presence = PresenceTracker(self.now, 20, Pace())
        plan = NewRoom(game=game, seats=seats, **{"online": "open" in seats, **plan})
        self.room = rooms.new_room("12345678", Guest("ann", "ann"), plan)
        self.arrive("ann")

    @property
    def moment(self):
        return replace(self.presence.moment(self.now, self.downtime), rng=self.rng)

    def arrive(self, name):
        if name not in self.moment.present:
            self.presence.connected(Guest(name, name), self.now)

    def drop(self, name):
        if name in self.moment.present:
            self.presence.disconnected(name, self.now)

    def view(self, name="ann"):
        return RoomViews(self.room, self.moment).of(name, self.now)

    def do(self, who, kind, /, **fields):
        self.arrive(who)
        command = COMMAND.validate_json(json.dumps({"type": kind, **fields}))
        self.room = rooms.obey(self.room, Guest(who, who), command, self.moment)
        return self

    def refused(self, who, kind, /, **fields):
        with pytest.raises(RefusalError) as caught:
            self.do(who, kind, **fields)
        return caught.value.code

    def move(self, name, move=None):
        move = move or self.room.record.position.random_move(self.rng)
        return self.do(name, "move", ply=len(self.room.record.moves), move=move)

    def queue(self, name, move, **fields):
        return self.do(name, "premove", **{"ply": self.ply, "move": move, **fields})

    def preview(self, name, move):
        return self.do(name, "preview", ply=self.ply, move=move)

    def play_on(self, moves=1000):
        """So many random moves, or the rest of the game."""
        end = self.ply + moves
        while self.room.turn and self.ply < end:
            seat = self.room.seat(self.room.turn)
            self.move(seat.guest) if seat.is_playing_person else self.wait(Pace().bot_pause)
        return self

    def wait(self, seconds):
        """Let time pass, with each step done when it falls due."""
        end = self.now + seconds
        while (step := rooms.scheduled_step(self.room, self.moment)) and step.at <= end:
            self.now = max(self.now, step.at)
            move = self.room.record.position.random_move(self.rng)
            before, self.room = self.room, rooms.take_scheduled(self.room, step, move, self.moment)
            assert self.room.version == before.version + 1
        self.now = end
        return self

    @property
    def ply(self):
        return len(self.room.record.moves)


def friends(game="hex", seats=("me", "open"), **plan):
    """A started online game, with `ann` in seat 1 and `bob` in seat 2."""
    return Table(game, seats, **plan).do("bob", "sit", seat=2).do("ann", "start")


def three_friends(**plan):
    """A started online game of Prism Hex between `ann`, `bob` and `cat`."""
    table = Table("prism", ["me", "open", "open"], **plan)
    return table.do("bob", "sit", seat=2).do("cat", "sit", seat=3).do("ann", "start")
