"""Hex puzzles: Black to play and win. `scripts/make_puzzles.py` finds and proves them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

from hexhall.bots import Budget, Level, choose_move
from hexhall.games.hex import BLACK, WHITE, Hex, HexView
from hexhall.learn.lessons import State

PATH = Path(__file__).with_name("puzzles.json")

_DEFENCE = Budget(playouts=600)


@dataclass(frozen=True, slots=True)
class Puzzle:
    grade: Literal["easy", "medium", "hard"]
    size: int
    black: list[str]
    white: list[str]

    @property
    def start(self) -> Hex:
        return Hex(self.size).set_up({BLACK: self.black, WHITE: self.white})


@dataclass(frozen=True, slots=True)
class Answer:
    state: State
    board: HexView
    moves: list[str]
    """The moves of both sides, with the bot's reply if the puzzle goes on."""
    refutation: list[str]
    """After a wrong move: White's winning reply, and a game to the end from there."""


@cache
def puzzles() -> list[Puzzle]:
    return [Puzzle(**fields) for fields in json.loads(PATH.read_text())]


def position_after(puzzle: Puzzle, moves: Sequence[str]) -> Hex:
    """Raises GameError."""
    position = puzzle.start
    for move in moves:
        position = position.play(move)
    return position


def answer(position: Hex, moves: list[str]) -> Answer:
    """The bot's answer in the position that a puzzle's moves have led to."""
    from hexhall.bots.hex.solving import Solver

    if position.colour != WHITE:
        state: State = (
            "going" if position.colour else "done" if position.winners == (1,) else "failed"
        )
        return Answer(state, position.view(), moves, [])
    solver = Solver.kept(position.size)
    if solver.solve(position).winner != WHITE:
        reply = choose_move(position, Level.MASTER, Random(0), _DEFENCE)
        return Answer("going", position.play(reply).view(), [*moves, reply], [])
    line, later = [], position
    while later.colour:
        move = choose_move(later, Level.MASTER, Random(0), Budget(playouts=60))
        if later.colour == WHITE and solver.solve(later.play(move)).winner != WHITE:
            move = solver.solve(later).move or move
        line.append(move)
        later = later.play(move)
    return Answer("failed", position.view(), moves, line)
