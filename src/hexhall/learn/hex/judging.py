"""Whether a Hex move was a mistake, of which kind, and how much it mattered."""

import math

from hexhall.bots.hex.simulating import network_ranking
from hexhall.games.hex import SWAP_PIECES, Hex
from hexhall.learn.hex.kinds import KINDS
from hexhall.learn.hex.lapses import lapses
from hexhall.learn.hex.marks import labelled
from hexhall.learn.hex.misplays import misplays, missed_win, swap_misplay
from hexhall.learn.hex.scene import Finding, Scene
from hexhall.learn.mistakes import Choice, Judgement, Mistake

#: The estimate of a winning chance seldom falls by this much after a good move.
NOISE = 0.15
#: Below this chance the estimates can hardly fall any further, whatever is played.
_NEARLY_LOST = 0.1
#: A small fall is real if it divides the odds of winning by this much.
_ODDS_LOST = 2.0
#: Without a fall past the noise, the network's likeliest few moves are never mistakes.
_LIKELY = 3
#: What is left of a mistake's weight for each recent turn that had the same one.
_REPEATED = 0.4


def judge(choice: Choice[Hex]) -> Judgement:
    position, before, after = choice.position, choice.before, choice.after
    had, kept = (report.standings[(position.turn or 1) - 1] for report in (before, after))
    proved = before.proved and after.proved
    if choice.played in before.solution.winning_moves or (after.proved and kept == 1):
        return Judgement(had, kept, proved, is_sound=True)
    if choice.played == choice.best:
        return Judgement(had, kept, proved, is_sound=True)
    # A proof that follows an estimate, or the other way round, is news only if the lead changed.
    is_telling = before.proved == after.proved or (had > 0.5 + NOISE and kept < 0.5 - NOISE)
    is_swing = is_telling and had - kept >= NOISE
    mistake = _swing(choice, had - kept) if is_swing else _slip(choice, had, kept)
    is_refuted = after.proved or before.solution.verdict(choice.played) is False
    holds_up = kept > 0.5 + NOISE if before.proved else had - kept < NOISE
    return Judgement(had, kept, proved, holds_up and not is_refuted and not mistake, mistake)


def _swing(choice: Choice[Hex], fall: float) -> Mistake:
    """A fall past the noise. It always gets a reason, and the best move must put that right."""
    best, reply = choice.best, choice.after.best
    if found := swap_misplay(choice.position, choice.played, best, reply):
        return _mistake(choice, found, best, fall)
    assert reply is not None
    scene = Scene(choice.history, choice.played)
    mended = (
        one for one in lapses(scene) if one.remedies is None or one.remedies & scene.bit(best)
    )
    found = next(mended, None) or missed_win(scene, best) or next(misplays(scene, best, reply))
    return _mistake(choice, found, best, fall * _novelty(scene, found, best))


def _slip(choice: Choice[Hex], had: float, kept: float) -> Mistake | None:
    """A mistake by the side that is behind, which has too little left to lose for a swing."""
    position, best, reply = choice.position, choice.best, choice.after.best
    is_real = had < _NEARLY_LOST or _odds(had) >= _ODDS_LOST * _odds(kept)
    is_swap = position.is_swap_opening or SWAP_PIECES in (choice.played, best)
    if kept > 0.5 - NOISE or not is_real or is_swap or reply is None:
        return None
    scene = Scene(choice.history, choice.played)
    if choice.played in scene.likeliest[:_LIKELY]:
        return None
    is_won = best in choice.before.solution.winning_moves
    if choice.before.proved and not is_won:
        # Every move loses, so the search has no favourite.
        best = scene.likeliest[0]
    for found in lapses(scene):
        remedies = found.remedies or position.empty
        moves = [best] if is_won else [best, *scene.likeliest]
        if better := next((move for move in moves if scene.bit(move) & remedies), None):
            break
    else:
        chances = (1 - network_ranking(position.play(move))[1] for move in (best, choice.played))
        good, bad = (had, kept) if had >= _NEARLY_LOST else chances
        if scene.region == 0 or _odds(good) < _ODDS_LOST * _odds(bad):
            return None
        found, better = next(misplays(scene, best, reply)), best
    # Once the opponent's edges are safely joined, nothing could have helped.
    hope = 0.2 if scene.region == 0 else position.empty.bit_count() / position.size**2
    size = min(max(had - kept, 0), NOISE) + NOISE * hope * KINDS[found.kind].gravity
    return _mistake(choice, found, better, size / 2 * _novelty(scene, found, better))


def _odds(chance: float) -> float:
    return max(chance, 0.001) / max(1 - chance, 0.001)


def _novelty(scene: Scene, found: Finding, better: str) -> float:
    """Less than 1 if the mover's last turns had the same lapse, or called for the same move."""
    repeats, turn = 0, scene
    while (reply := turn.earlier()) and (earlier := reply.earlier()):
        turn = earlier
        was_due = turn.likeliest[0] == better
        if not was_due and found.kind not in (one.kind for one in lapses(turn)):
            break
        repeats += 1
    return math.pow(_REPEATED, repeats)


def _mistake(choice: Choice[Hex], found: Finding, better: str, weight: float) -> Mistake:
    named = {choice.played, better, found.terms.get("cell", better)} - {SWAP_PIECES}
    drawing, lesson = labelled(choice.position, found.drawing, named), KINDS[found.kind].lesson
    return Mistake(found.kind, lesson, better, round(weight, 4), found.terms, drawing)
