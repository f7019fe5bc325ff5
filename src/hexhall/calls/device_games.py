"""The finished and imported games that a device keeps. The page hands each in as it was saved."""

import json
import secrets
from dataclasses import dataclass

from hexhall.calls.declaring import call
from hexhall.learn.replay import positions_of, timeline_of
from hexhall.learn.trees import AnalysisTree, tree_of
from hexhall.records import Format, ReadingNotice, from_json, read, to_json, write_record
from hexhall.records.formats import ExportedFile, file_of
from hexhall.rooms.finished.device_games import DeviceGame, players_from
from hexhall.rooms.finished.games import (
    LONGEST_IMPORTED_NAME,
    ClosedGame,
    ListedGame,
    Replay,
    listed_game,
    with_players,
)

#: A device has one guest, whose are all the people in its games.
_GUEST = "device"


@dataclass(frozen=True)
class Imported:
    """A record that the device has read."""

    game: DeviceGame
    notices: list[ReadingNotice]


@call()
def import_game(data: list[int], size: int | None) -> Imported:
    record, notices = read(bytes(data), size, LONGEST_IMPORTED_NAME)
    return Imported(DeviceGame(secrets.token_hex(16), to_json(record)), notices)


@call()
def list_game(game: DeviceGame) -> ListedGame:
    return listed_game(_closed(game), _GUEST, 0)


@call()
def replay(game: DeviceGame, room: str | None) -> Replay:
    record = from_json(game.record)
    return with_players(timeline_of(record, positions_of(record)), _closed(game), _GUEST, room)


@call()
def export_game(game: DeviceGame, form: Format, ply: int | None) -> ExportedFile:
    record = from_json(game.record)
    if ply is not None and ply != len(record.moves):
        record = record.rewind(ply)
    return file_of(record, game.id, form, write_record(record, form))


@call()
def game_tree(game: DeviceGame) -> AnalysisTree:
    return tree_of(from_json(game.record))


def _closed(game: DeviceGame) -> ClosedGame:
    players = players_from(game.players, _GUEST)
    return ClosedGame(
        game.id, game.record, players, json.dumps(game.hints), 0, offline=bool(players)
    )
