"""Whether a Prism Hex move was a mistake, and how much it has to teach."""

from math import sqrt
from statistics import fmean

from hexhall.analysis.report import Report
from hexhall.games.prism import Prism
from hexhall.learn.mistakes import Choice, Judgement, Mistake
from hexhall.learn.prism.contrast import Contrast
from hexhall.learn.prism.kinds import KINDS, diagnose
from hexhall.learn.prism.sides import sides_of

#: The least estimated loss that is a mistake, in cells, for each colour that a seat plays.
#: `benchmarks/review_noise.py` shows how seldom `master` seems to lose as much.
NOISE = 1.5
#: What each lost cell weighs even if nothing shows why.
_UNSEEN = 0.001


def judge(choice: Choice[Prism]) -> Judgement:
    from hexhall.analysis.searches import reviewed

    position, best, after = choice.position, choice.before, choice.after
    seat, noise = (position.turn or 1) - 1, NOISE * len(position.colours) / position.players
    kept = after.standings[seat]
    if choice.played == choice.best:
        return Judgement(kept, kept, after.proved, is_sound=True)
    # An estimate is compared with one that looks as far ahead, unless it suggests no loss at all.
    if choice.best != best.best or (not best.proved and _loss(best, after, seat) > 0):
        best = reviewed(position.play(choice.best))
    had, is_proved = max(best.standings[seat], kept), best.proved and after.proved
    loss = _loss(best, after, seat)
    if loss < (1 if is_proved else noise):
        return Judgement(had, kept, is_proved, is_sound=had - kept < min(1, noise / 2))

    moves = Contrast(position, choice.played, choice.best, after.line)
    found = diagnose(moves)
    if not (found.evidence or is_proved or loss >= 2 * noise):
        return Judgement(had, kept, is_proved, is_sound=False)
    weight = weight_of(had - kept, min(loss, found.evidence))
    mistake = Mistake(
        found.kind,
        KINDS[found.kind].lesson,
        choice.best,
        weight=round(2 * weight if is_proved and had > 0 >= kept else weight, 3),
        terms={name: str(term) for name, term in {"colour": moves.colour, **found.terms}.items()},
        sides=sides_of(moves, found),
    )
    return Judgement(had, kept, is_proved, is_sound=False, mistake=mistake)


def weight_of(cost: float, explained: float) -> float:
    """The cells that a kind explains, which count for less the more of the cost they leave over."""
    return explained * sqrt(explained / cost) + _UNSEEN * cost


def _loss(best: Report, played: Report, seat: int) -> float:
    """The lesser of what was lost against the best rival, and against the average one.

    The first alone would blame a move for what the rivals then do to each other.
    """
    lead = best.standings[seat] - played.standings[seat]
    return round(min(lead, _margin(best, seat) - _margin(played, seat)), 1)


def _margin(report: Report, seat: int) -> float:
    behind = [min(standing, 0) for standing in report.standings]
    return behind.pop(seat) - fmean(behind)
