"""A report as a page or a program reads it: for the analysis board, review and retries alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hexhall.analysis.report import Report
from hexhall.games import Game
from hexhall.learn.coach import Effect
from hexhall.learn.drawing import Drawing
from hexhall.learn.mistakes import Choice, Judgement
from hexhall.learn.registry import COACHES

_MOST_REASONS = 3


@dataclass(frozen=True, slots=True)
class Question:
    """What is asked about a record."""

    #: The position after this many moves, and the move that follows it. By default, the last.
    ply: int | None = None
    #: An outside engine's name.
    engine: str | None = None
    #: Whether to search one more round. If not, the depth is review's, which never changes.
    deepen: bool = True
    #: The move that a hint suggested there. It stays the best, since it had the longer search.
    hint: str | None = None
    drawn: bool = False


@dataclass(frozen=True, slots=True)
class Candidate:
    move: str
    value: float | None
    """To its mover: the chance of winning, or with scores the cells that it gains on the first."""
    proved: bool


@dataclass(frozen=True, slots=True)
class LineMove:
    move: str
    colour: int


@dataclass(frozen=True, slots=True)
class Outlook:
    standings: list[float]
    """By seat, the chance of winning, or with scores the expected lead over the best rival."""
    proved: bool
    """Whether the standings are the outcome of perfect play, and not an estimate."""


@dataclass(frozen=True, slots=True)
class Evaluation(Outlook):
    """What an engine has found so far in one position. An outside engine gives no standings."""

    best: str | None = None
    reasons: tuple[Effect, ...] = ()
    """What the best move does."""
    candidates: tuple[Candidate, ...] = ()
    """The best first, and in the order of their values."""
    line: tuple[LineMove, ...] = ()
    """How the engine expects play to go on. This is never a proof."""
    winning: tuple[str, ...] = ()
    losing: tuple[str, ...] = ()
    """In a game that is only won or lost, the moves proved so far to win and to lose."""
    playouts: int = 0
    rounds_left: int = 0
    """Unless this is 0, asking to deepen it finds more."""
    hint: str | None = None
    """The move that a hint suggested here. It is then the best too."""
    judgement: Judgement | None = None
    """Of the record's next move, at review's depth."""
    cost: float | None = None
    """The standing that this move gave up, or 0 if it is no mistake."""
    after: Outlook | None = None
    """Once it is made."""
    drawing: Drawing | None = None
    """If it is `drawn`: what the position turns on."""


class ReviewedMove(NamedTuple):
    before: Report
    after: Report
    #: None for a move that only other programs' records hold, such as a pass.
    judgement: Judgement | None


def reviewed_move(
    history: Sequence[Game],
    played: str,
    hint: str | None = None,
    before: Report | None = None,
    after: Report | None = None,
) -> ReviewedMove:
    """Judges a move in the last of the positions. A report that is not given is searched for."""
    from hexhall.analysis.searches import reviewed

    position = history[-1]
    before, after = before or reviewed(position), after or reviewed(position.replay(played))
    if not position.board_change(played).cells:
        return ReviewedMove(before, after, None)
    choice = Choice(tuple(history), played, hint or before.line[0], before, after)
    return ReviewedMove(before, after, COACHES[position.name].judge(choice))


def evaluation_of(
    position: Game,
    report: Report,
    rounds_left: int,
    hint: str | None = None,
    move: ReviewedMove | None = None,
) -> Evaluation:
    best, has_scores = hint or report.best, position.scores is not None
    reasons = COACHES[position.name].effects(position, best)[:_MOST_REASONS] if best else []
    candidates = tuple(
        Candidate(one.move, round(one.value - report.shortlist[0].value, 1), report.proved)
        if has_scores
        else Candidate(one.move, one.value, one.wins is not None)
        for one in report.shortlist
    )
    moves, verdict = () if has_scores else position.legal_moves(), report.solution.verdict
    judgement = move.judgement if move else None
    return Evaluation(
        report.standings,
        report.proved,
        best,
        tuple(reasons),
        candidates,
        _coloured(position, report.line),
        winning=tuple(move for move in moves if verdict(move)),
        losing=tuple(move for move in moves if verdict(move) is False),
        playouts=report.playouts,
        rounds_left=rounds_left,
        hint=hint,
        judgement=judgement,
        cost=_cost(judgement) if judgement else None,
        after=Outlook(move.after.standings, move.after.proved) if move else None,
    )


def drawn(position: Game) -> Drawing:
    return Drawing() if position.is_over else COACHES[position.name].draw(position)


def _cost(judgement: Judgement) -> float:
    return round(max(0, judgement.had - judgement.kept), 3) if judgement.mistake else 0


def _coloured(position: Game, moves: Sequence[str]) -> tuple[LineMove, ...]:
    line = []
    for move in moves:
        line.append(LineMove(move, position.colour or 1))
        position = position.play(move)
    return tuple(line)
