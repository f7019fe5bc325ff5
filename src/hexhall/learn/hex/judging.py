"""Whether a Hex move was a mistake, of which kind, and how much it mattered."""

import math

from hexhall.bots.hex.simulating import network_ranking
from hexhall.games.hex import SWAP_PIECES, Hex
from hexhall.learn.hex.kinds import KINDS
from hexhall.learn.hex.lapses import lapses, threat
from hexhall.learn.hex.marks import labelled
from hexhall.learn.hex.misplays import even_openings, misplays, missed_win, swap_misplay
from hexhall.learn.hex.scene import Finding, Scene
from hexhall.learn.mistakes import Choice, Judgement, Mistake

#: The estimate of a winning chance seldom falls by this much after a good move.
NOISE = 0.15
#: Below this chance the estimates can hardly fall any further, whatever is played.
_NEARLY_LOST = 0.1
#: A small fall is real if it divides the search's odds of winning by this much, or the network's.
_ODDS_SLIPPED, _ODDS_LOST = 1.4, 2.0
#: Without a fall past the noise, only the gravest kinds count against so many likeliest moves.
_LIKELY = 3
#: What is left of a mistake's weight for each recent turn that had the same one.
_REPEATED = 0.4
#: The same for one on a board that is almost empty.
_BARE = 0.3
_THREATS = ("outside", "only_move", "no_block")


def judge(choice: Choice[Hex]) -> Judgement:
    position, before, after = choice.position, choice.before, choice.after
    had, kept = (report.standings[(position.turn or 1) - 1] for report in (before, after))
    proved = before.proved and after.proved
    sound = (choice.best, *before.solution.winning_moves, *even_openings(position))
    if choice.played in sound or kept == 1:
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
        return _mistake(choice, found, best, NOISE + fall * KINDS[found.kind].gravity)
    assert reply is not None
    scene = Scene(choice.history, choice.played)
    lapse = next((one for one in lapses(scene) if one.is_mended_by(scene.bit(best))), None)
    # A win that was there to take says more than a threat that had to be met.
    if lapse and lapse.kind not in _THREATS and not choice.position.play(best).is_over:
        found = lapse
    else:
        found = missed_win(scene, best) or lapse or next(misplays(scene, best, reply))
    # Among a few stones, no link is as plain as a place on the board is.
    position = choice.position
    is_bare = position.size**2 - position.empty.bit_count() < 4 and found.kind != "on_the_rim"
    shown = KINDS[found.kind].gravity * (_BARE if is_bare else 1)
    return _mistake(choice, found, best, NOISE + fall * shown)


def _slip(choice: Choice[Hex], had: float, kept: float) -> Mistake | None:
    """A mistake by the side that is behind, which has too little left to lose for a swing."""
    position, best, reply = choice.position, choice.best, choice.after.best
    is_real = had < _NEARLY_LOST or _odds(had) >= _ODDS_SLIPPED * _odds(kept)
    is_swap = position.is_swap_opening or SWAP_PIECES in (choice.played, best)
    # After a proof, a middling estimate is no news.
    is_behind = kept < 0.5 - NOISE * choice.before.proved
    if not is_behind or not is_real or is_swap or reply is None:
        return None
    scene = Scene(choice.history, choice.played)
    is_won = best in choice.before.solution.winning_moves
    others = [move for move in scene.likeliest if move != choice.played]
    if choice.before.proved and not is_won:
        # Every move loses, so the search has no favourite.
        best = others[0]
    is_likely = choice.played in scene.likeliest[:_LIKELY]
    named = (
        (lapse, move)
        for lapse in lapses(scene)
        if not is_likely or KINDS[lapse.kind].gravity == 1 or lapse.kind in _THREATS
        for move in ([best] if is_won else [best, *others])
        if lapse.is_mended_by(scene.bit(move))
    )
    found, better = next(named, (None, best))
    if not found:
        if is_likely or scene.region == 0 or (had < _NEARLY_LOST and not _looks_worse(scene, best)):
            return None
        found = next(misplays(scene, best, reply))
    if found.kind == "answered":
        # So small a fall needs a reason that can be seen.
        return None
    # Once the opponent's edges are safely joined, nothing could have helped.
    hope = 0.2 if scene.region == 0 else position.empty.bit_count() / position.size**2
    # The slips by which a game slid away say more than those after it had gone.
    hope *= 0.5 if had < _NEARLY_LOST else 1
    size = (min(max(had - kept, 0), NOISE) + NOISE * hope) * KINDS[found.kind].gravity
    return _mistake(choice, found, better, size / 2 * _novelty(scene, found, better))


def _looks_worse(scene: Scene, better: str) -> bool:
    """To the network alone, which still tells moves apart where the search has given up."""
    good, bad = (1 - network_ranking(one)[1] for one in (scene.position.play(better), scene.after))
    return _odds(good) >= _ODDS_LOST * _odds(bad)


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
    if found.kind in _THREATS:
        found = threat(Scene(choice.history, choice.played), better) or found
    named = {choice.played, better, found.terms.get("cell", better)} - {SWAP_PIECES}
    drawing, lesson = labelled(choice.position, found.drawing, named), KINDS[found.kind].lesson
    return Mistake(found.kind, lesson, better, round(weight, 4), found.terms, drawing)
