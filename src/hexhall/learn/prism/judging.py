"""Whether a Prism Hex move was a mistake, and how much it has to teach."""

from math import sqrt
from statistics import fmean

from hexhall.games.prism import Prism
from hexhall.learn.mistakes import Choice, Judgement, Mistake
from hexhall.learn.prism.contrast import Contrast
from hexhall.learn.prism.kinds import LESSONS, diagnose
from hexhall.learn.prism.sides import sides_of

#: The least estimated loss that is a mistake, in cells. `benchmarks/review_noise.py` measures it.
NOISE = 2.0
#: A loss up to this is none.
_SOUND = 1.0
#: A mistake weighs by its loss, and by how much of that can be shown. This counts as shown in any.
_UNEXPLAINED = 0.2


def judge(choice: Choice[Prism]) -> Judgement:
    from hexhall.analysis.searches import reviewed

    position, before, after = choice.position, choice.before, choice.after
    seat = (position.turn or 1) - 1
    kept = after.standings[seat]
    if choice.played == choice.best:
        return Judgement(kept, kept, after.proved, is_sound=True)
    best = before
    if not before.proved or choice.best != before.best:
        best = reviewed(position.play(choice.best))
    had, is_proved = max(best.standings[seat], kept), best.proved and after.proved
    loss = min(had - kept, _margin(best.standings, seat) - _margin(after.standings, seat))
    if loss < (1 if is_proved else NOISE):
        return Judgement(had, kept, is_proved, is_sound=had - kept < _SOUND)
    mistake = _mistake(Contrast(position, choice.played, choice.best, after.line), choice.best, loss)
    return Judgement(had, kept, is_proved, is_sound=False, mistake=mistake)


def _margin(standings: list[float], seat: int) -> float:
    """The lead over the average rival."""
    behind = [min(standing, 0) for standing in standings]
    return behind.pop(seat) - fmean(behind)


def _mistake(moves: Contrast, better: str, loss: float) -> Mistake:
    found = diagnose(moves)
    terms = {name: str(term) for name, term in {"colour": moves.colour, **found.terms}.items()}
    weight = round(sqrt(loss * (_UNEXPLAINED + min(loss, found.evidence))), 2)
    return Mistake(found.kind, LESSONS[found.kind], better, weight, terms, sides=sides_of(moves, found))
