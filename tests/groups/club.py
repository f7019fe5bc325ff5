"""A group and its rooms in memory, worked as the server works them."""

import json
from dataclasses import replace
from random import Random

import pytest

from hexhall import groups, rooms
from hexhall.groups import GroupViews, NewGroup, rights
from hexhall.rooms import Guest, Moment, Phase, RefusalError
from hexhall.rooms.seats.seat import NOBODY
from hexhall.server.api.bodies import COMMAND, GROUP_COMMAND


class Club:
    """Guests go by their names. `boss` organises, and member N has the guest and the name `pN`."""

    def __init__(self, members=0, seed=1):
        self.now, self.rng, self.rooms = 1000.0, Random(seed), {}
        self.group = groups.new_group("12345678", "boss", NewGroup("Club"))
        for number in range(1, members + 1):
            self.do(f"p{number}", "join", name=f"p{number}")

    def moment(self, present=()):
        return Moment(self.now, 0.0, dict.fromkeys(present, ""))

    def view(self, guest="boss"):
        return GroupViews(self.group).of(guest)

    def store(self, who, kind, /, **fields):
        """The group's step alone, as if the server had crashed just after it."""
        command = GROUP_COMMAND.validate_json(json.dumps({"type": kind, **fields}))
        self.now += 1
        self.group, opened = groups.obey(self.group, who, command, self.now, self.rng)
        self.rooms |= {room.code: room for room in opened}

    def do(self, who, kind, /, **fields):
        self.store(who, kind, **fields)
        self.follow()
        return self

    def refused(self, who, kind, /, **fields):
        with pytest.raises(RefusalError) as caught:
            self.do(who, kind, **fields)
        return caught.value.code

    def follow(self):
        for table in self.group.unsettled:
            orders = groups.orders_for(self.group, table)
            self.keep(table, rooms.follow(self.rooms[table.room], orders, self.moment()))

    def keep(self, table, room):
        self.rooms[table.room] = room
        if room.phase is not Phase.PLAYING:
            self.now += 1
            self.group = self.group.with_played({table.game_id: groups.result_of(room, self.now)})

    def at(self, table, who, kind, /, **fields):
        command = COMMAND.validate_json(json.dumps({"type": kind, **fields}))
        room = self.rooms[table.room]
        if who not in room.people or room.phase is not Phase.PLAYING:
            rights.require_at_table(self.group, who, room)
        self.keep(
            table, rooms.obey(room, Guest(who), command, replace(self.moment([who]), rng=self.rng))
        )

    def refused_at(self, table, who, kind, /, **fields):
        with pytest.raises(RefusalError) as caught:
            self.at(table, who, kind, **fields)
        return caught.value.code

    def move(self, table, away=()):
        """A random move. For a bot, or a guest who is `away` or has resigned, the room makes it."""
        room = self.rooms[table.room]
        seat, move = room.seat(room.turn), room.record.position.random_move(self.rng)
        if seat.guest and seat.guest not in (NOBODY, *away) and not seat.resigned:
            return self.at(table, seat.guest, "move", ply=len(room.record.moves), move=move)
        self.now += 60
        moment = self.moment({"boss", *room.people} - set(away))
        return self.keep(
            table, rooms.take_scheduled(room, rooms.scheduled_step(room, moment), move, moment)
        )

    def play_out(self, table, away=()):
        while self.rooms[table.room].turn:
            self.move(table, away)

    def decide(self, winner=lambda table: 1):
        """Gives each open table a result. `winner` gives a seat."""
        for table in self.group.open_tables:
            self.store("boss", "end_table", table=table.id, winners=[winner(table)])
        self.follow()
        return self

    def game(self, *members, who="boss", game="hex", **plan):
        options = {"options": {"size": 3}} if game == "hex" else {}
        self.do(who, "play", game=game, members=members, **options | plan)
        return self.group.tables[-1]

    @property
    def seatings(self):
        return [table.members for table in self.group.round_tables]

    def member(self, number):
        return next(member for member in self.view().members if member.id == number)
