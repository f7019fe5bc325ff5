"""A device's finished and imported games, as they were saved, and their analysis boards' trees."""

import secrets
from dataclasses import dataclass
from typing import Any

from hexhall import codec
from hexhall.learn.replay import positions_of, replay_of
from hexhall.learn.trees import AnalysisTree, exported, tree_of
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


@dataclass(frozen=True)
class Imported:
    """A record that the device has read."""

    game: DeviceGame
    notices: list[ReadingNotice]


def import_game(data: list[int], size: int | None) -> Imported:
    record, notices = read(bytes(data), size, LONGEST_IMPORTED_NAME)
    return Imported(DeviceGame(secrets.token_hex(16), to_json(record)), notices)


def list_game(game: dict[str, Any]) -> ListedGame:
    return listed_game(_closed(game), "device", 0, with_board=True)


def replay(game: dict[str, Any], room: str | None) -> Replay:
    record = from_json(game["record"])
    return with_players(replay_of(record, positions_of(record)), _closed(game), "device", room)


def export(game: dict[str, Any], form: Format, ply: int | None) -> ExportedFile:
    record = from_json(game["record"])
    if ply is not None and ply != len(record.moves):
        record = record.rewind(ply)
    return file_of(record, game["id"], form, write_record(record, form))


def tree(game: dict[str, Any]) -> AnalysisTree:
    return tree_of(from_json(game["record"]))


def export_tree(tree: dict[str, Any], form: Format, node: int | None) -> ExportedFile:
    record, text = exported(codec.read(AnalysisTree, tree), form, node)
    return file_of(record, "analysis", form, text)


def _closed(saved: dict[str, Any]) -> ClosedGame:
    game = codec.read(DeviceGame, saved)
    players = players_from(game.players, "device")
    return ClosedGame(game.id, game.record, players, "{}", 0, offline=bool(players))
