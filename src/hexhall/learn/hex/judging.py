"""What a move lost."""

from hexhall.games.hex import Hex
from hexhall.learn.drawing import Drawing
from hexhall.learn.mistakes import Choice, Judgement, Mistake

_NOISE = 0.15


def judge(choice: Choice[Hex]) -> Judgement:
    seat = (choice.position.turn or 1) - 1
    had, kept = choice.before.standings[seat], choice.after.standings[seat]
    is_sound = choice.played == choice.best or had - kept < _NOISE
    mistake = None if is_sound else Mistake("loss", "bridge", choice.best, had - kept)
    return Judgement(had, kept, choice.before.proved and choice.after.proved, is_sound, mistake)


def draw(position: Hex) -> Drawing:
    return Drawing()
