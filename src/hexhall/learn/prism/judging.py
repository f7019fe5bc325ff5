"""What a move lost."""

from hexhall.games.prism import Prism
from hexhall.learn.drawing import Drawing
from hexhall.learn.mistakes import Choice, Judgement, Mistake

_NOISE = 3


def judge(choice: Choice[Prism]) -> Judgement:
    seat = (choice.position.turn or 1) - 1
    had, kept = choice.before.standings[seat], choice.after.standings[seat]
    is_sound = choice.played == choice.best or had - kept < _NOISE
    mistake = None if is_sound else Mistake("loss", "anchors", choice.best, had - kept)
    return Judgement(had, kept, choice.before.proved and choice.after.proved, is_sound, mistake)


def draw(position: Prism) -> Drawing:
    return Drawing()
