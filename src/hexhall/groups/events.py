"""Events: rounds in which everyone is given a table."""

from dataclasses import replace
from random import Random

from hexhall.games import game_type
from hexhall.groups import commands as c
from hexhall.groups import limits, pairing, play, seating
from hexhall.groups.group import Event, Group
from hexhall.groups.history import BOT, History
from hexhall.groups.play import GroupStep
from hexhall.groups.ranking import ranking
from hexhall.groups.table import Result
from hexhall.rooms import Guest, NewRoom, Room, new_room
from hexhall.rooms.access.access import Reservation
from hexhall.rooms.access.codes import new_code
from hexhall.rooms.access.reserved import Holder, open_table
from hexhall.rooms.refusals import conflict


def start(group: Group, command: c.StartEvent, now: float, rng: Random) -> GroupStep:
    """Starts an event. If the one before has played its last round, this ends it."""
    _require_no_round_left(group)
    if group.event:
        group = end(group, now)
    plan = NewRoom(
        command.game,
        options=command.options,
        turn_seconds=command.turn_seconds,
        clock=command.clock,
    )
    model = new_room("", Guest(group.founder), plan)
    event = Event(
        number=1 + max((table.event or 0 for table in group.tables), default=0),
        game=command.game,
        options=model.record.options,
        turn_seconds=model.turn_seconds,
        clock=command.clock,
        hints=command.hints,
        size=len(model.seats),
        rounds=command.rounds,
    )
    return next_round(replace(group, event=event), now, rng)


def next_round(group: Group, now: float, rng: Random) -> GroupStep:
    event = _running(group)
    if _is_playing(group):
        raise conflict("tables_open", "Some tables are still playing.")
    if event.round == event.rounds:
        raise conflict("last_round", "That was the last round.")
    playing = [member.id for member in group.members if member.guest and not member.absent]
    if len(playing) < 2:
        raise conflict("too_few", "A round needs at least two members who have a device.")
    late = [member for member in rng.sample(playing, len(playing)) if member not in event.draw]
    event = replace(
        event,
        round=event.round + 1,
        draw=(*(member for member in event.draw if member in group.by_id), *late),
    )
    parties = _parties(group, [member for member in event.draw if member in playing])
    if event.size == 2:
        alone = sum(len(party) == 1 for party in parties) or len(playing)
        event = replace(event, all_play_all=pairing.needs_schedule(alone, event.rounds))
    tables, rooms = [], []
    for number, players in enumerate(_seatings(group, event, parties, rng), group.tables_made + 1):
        rooms.append(_room(group, event, players, now, rng))
        table = play.table_for(rooms[-1], number, tuple(player or None for player in players))
        tables.append(replace(table, event=event.number, round=event.round))
    return play.opened(replace(group, event=event, paused=False, task=None), tables, rooms)


def end(group: Group, now: float) -> Group:
    event, past = _running(group), group.past_events
    if any(table.result for table in group.tables_of(event)):
        past = (replace(event, draw=()), *past)[: limits.PAST_EVENTS]
    ended = (replace(t, ruling=Result((), now)) for t in group.round_tables if t.is_open)
    task = group.task and replace(group.task, interrupts=False)
    return replace(group.with_tables(ended), event=None, past_events=past, paused=False, task=task)


def new_season(group: Group, command: c.NewSeason) -> Group:
    if command.season not in (None, group.season) or not group.tables:
        return group
    if group.unsettled:
        raise conflict("tables_open", "Some games are still being played. End them first.")
    _require_no_round_left(group)
    return replace(group, season=group.season + 1, tables=(), event=None, past_events=())


def _require_no_round_left(group: Group) -> None:
    if group.event and (group.event.round < group.event.rounds or _is_playing(group)):
        raise conflict("event_running", "An event is going on. End it first.")


def _running(group: Group) -> Event:
    if group.event is None:
        raise conflict("no_event", "No event is going on.")
    return group.event


def _is_playing(group: Group) -> bool:
    return any(table.is_open for table in group.round_tables)


def _parties(group: Group, draw: list[int]) -> list[seating.Party]:
    devices: dict[str | None, seating.Party] = {}
    for member in map(group.member, draw):
        devices[member.guest] = (*devices.get(member.guest, ()), member.id)
    return list(devices.values())


def _seatings(
    group: Group, event: Event, parties: list[seating.Party], rng: Random
) -> list[tuple[int, ...]]:
    """Those who fill a table from one device play among themselves, a table at a time."""
    earlier = group.tables_of(event)
    places = ranking(earlier, group.by_id)
    points = {place.member: place.points for place in places}
    history = History((table.members for table in earlier), points)
    pools = [[party for party in parties if len(party) < event.size]]
    pools += [[(one,) for one in party] for party in parties if len(party) >= event.size]
    seatings = []
    for pool in filter(None, pools):
        if event.size == 2:
            draw = [member for (member,) in pool]
            seatings += pairing.pair(draw, history, event.round, event.rounds, rng)
        else:
            seatings += seating.seat(pool, event.size, history, rng)
    return seatings


def _room(group: Group, event: Event, players: tuple[int, ...], now: float, rng: Random) -> Room:
    seats_option = game_type(event.game).seats_option
    options = {name: value for name, value in event.options.items() if name != seats_option}
    plan = NewRoom(event.game, options=options, turn_seconds=event.turn_seconds, clock=event.clock)
    members = [None if player == BOT else group.member(player) for player in players]
    holders = [Holder(member.guest, member.name) if member else None for member in members]
    reservation = Reservation(group.code, in_event=True)
    room = open_table(new_code(rng), plan, holders, reservation, None, now, rng)
    return room.with_settings(hints=event.hints)
