"""Moves that people mean to make: one that is queued out of turn, or a preview for the timer.

Only its owner may learn of one. A guest has at most one, for their next colour to move.
"""

from dataclasses import replace

from hexhall.games import Game, IllegalMoveError, MalformedMoveError, Reason
from hexhall.rooms.commands import Premove, Preview
from hexhall.rooms.game import play
from hexhall.rooms.game.state import DroppedMove, Intent, Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.refusals import conflict, refused_move
from hexhall.rooms.room import Room


def queue(room: Room, guest: str, command: Premove) -> Room:
    """`settled` then plays it, if the guest's turn has come while it travelled."""
    room.require_seat(guest)
    if not room.access.online:
        raise conflict("not_online", "Queued moves are for online rooms.")
    room.require_phase(Phase.PLAYING)
    later = room.record.movers[command.ply :]
    if command.ply < 0 or set(later) & set(room.seats_of(guest)):
        raise conflict("stale", "You have moved since then.")
    room = room.without_dropped_move(guest)
    if command.move is None:
        return _with_intent(room, guest, None) if queued(room, guest) else room
    if not _has_only_gone_on(room, command):
        raise conflict("stale", "The game is no longer as you saw it.")
    position = _at_next_turn(room, guest)
    try:
        position.play(command.move)
    except (MalformedMoveError, IllegalMoveError) as error:
        # Of all that is illegal now, only a swap can be made legal by the others' moves.
        is_swap = isinstance(error, IllegalMoveError) and error.reason is Reason.NO_SWAP
        if position is room.record.position or not is_swap:
            raise refused_move(error) from error
    return _with_intent(room, guest, _intent(position, command.move))


def preview(room: Room, guest: str, command: Preview) -> Room:
    """An illegal one counts as none. One whose turn has passed, as is usual, changes nothing."""
    room.require_seat(guest)
    is_current = command.ply == len(room.record.moves) and command.turn_id in (None, room.turn_id)
    is_own_turn = is_current and room.turn in room.played_by(guest)
    if not (is_own_turn and room.timer_places_preview) or queued(room, guest):
        return room
    position = room.record.position
    try:
        if command.move is None or position.refusal(command.move):
            return _with_intent(room, guest, None)
    except MalformedMoveError as error:
        raise refused_move(error) from error
    return _with_intent(room, guest, _intent(position, command.move, room.turn_id))


def queued(room: Room, guest: str | None) -> Intent | None:
    intent = room.game.intents.get(guest or "")
    return intent if intent and intent.previewed_on is None else None


def previewed(room: Room, guest: str | None) -> str | None:
    intent = room.game.intents.get(guest or "")
    return intent.move if intent and intent.previewed_on == room.turn_id else None


def with_preview_placed(room: Room, moment: Moment) -> Room | None:
    """After the mover's preview has been played as their own move. None if they have none."""
    number = room.turn or 1
    if (move := previewed(room, room.seat(number).guest)) is None:
        return None
    room = play.played(room, move, "person", moment)
    return room.with_seat(number, replace(room.seat(number), preview_placed=True))


def settled(room: Room, moment: Moment) -> Room:
    """Forgets what has lapsed, and plays each queued move whose turn has come."""
    while room.game.intents or room.game.dropped:
        room = _pruned(room)
        guest = room.seat(room.turn).guest if room.turn and not room.paused else None
        if guest is None or (intent := queued(room, guest)) is None:
            break
        position = room.record.position
        reason = position.refusal(intent.move) if position.colour == intent.colour else "finished"
        if reason:
            return _dropped(room, guest, reason)
        room = play.played(_with_intent(room, guest, None), intent.move, "person", moment)
    return room


def hidden(room: Room) -> Room:
    """The room with no trace of anyone's."""
    return replace(room, version=room.public_version, private_steps=0).with_game(
        intents={}, dropped={}
    )


def _has_only_gone_on(room: Room, command: Premove) -> bool:
    """Whether the position that the sender saw is in this game, with no undo since."""
    later = len(room.record.moves) - command.ply
    if command.turn_id is None:
        return later == 0 or (later > 0 and not room.game.undone)
    # A move raises the turn's id and the number of moves alike. An undo raises only the id.
    return later >= 0 and room.turn_id - command.turn_id == later


def _at_next_turn(room: Room, guest: str) -> Game:
    """The board as it is, with the guest's next colour to move."""
    position, own = room.record.position, room.played_by(guest)
    if position.turn in own:
        return position
    count = len(position.owners)
    order = [((position.colour or 1) + step) % count + 1 for step in range(count)]
    for colour in (colour for colour in order if position.owners[colour - 1] in own):
        if (ahead := position.with_turn(colour)).colour == colour:
            return ahead
    raise conflict("finished", "You have no more moves to make.")


def _intent(position: Game, move: str, previewed_on: int | None = None) -> Intent:
    return Intent(position.spell(move), position.turn or 1, position.colour or 1, previewed_on)


def _pruned(room: Room) -> Room:
    for guest, intent in room.game.intents.items():
        is_past = intent.previewed_on is not None and not (
            intent.previewed_on == room.turn_id and room.timer_places_preview
        )
        if is_past or intent.seat not in room.played_by(guest):
            room = _with_intent(room, guest, None)
        elif room.record.position.is_finished(intent.seat):
            room = _dropped(room, guest, "finished")
    for guest in room.game.dropped:
        if not room.played_by(guest):
            room = room.without_dropped_move(guest)
    return room


def _dropped(room: Room, guest: str, reason: str) -> Room:
    dropped = room.game.dropped | {guest: DroppedMove(room.game.intents[guest].move, str(reason))}
    return _with_intent(room, guest, None).with_game(dropped=dropped)


def _with_intent(room: Room, guest: str, intent: Intent | None) -> Room:
    others = {other: one for other, one in room.game.intents.items() if other != guest}
    return room.with_game(intents=others | {guest: intent} if intent else others)
