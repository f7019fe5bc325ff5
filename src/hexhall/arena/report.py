"""A match's result as lines of text."""

from collections.abc import Iterator, Sequence

from hexhall.arena.match import Match, PlayedGame
from hexhall.arena.ratings import Matrix
from hexhall.arena.standings import Standing


def cross_table(standings: Sequence[Standing], scores: Matrix) -> Iterator[str]:
    """The best first. A numbered column says how often a bot finished ahead of that one."""
    # Rounded, so that equal bots keep the order in which they were given.
    order = sorted(range(len(standings)), key=lambda one: -round(standings[one].elo, 3))
    titles = ["#", "Elo", "Interval", "Games", "First", "Slowest"]
    rows = [[*titles, *(f"v{place + 1}" for place in range(len(order)))]]
    for place, one in enumerate(order, 1):
        own = standings[one]
        row = [
            str(place),
            f"{round(own.elo):+}",
            "{:+} to {:+}".format(*map(round, own.elo_interval)),
        ]
        row += [str(own.games), f"{own.firsts:.0%}", f"{own.slowest:.2f} s"]
        for other in order:
            total = scores[one][other] + scores[other][one]
            row.append(f"{scores[one][other] / total:.0%}" if total else "-")
        rows.append(row)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # Names come last, where a long command or wide letters cannot push a column aside.
    names = ["Bot", *(standings[one].name for one in order)]
    for row, name in zip(rows, names, strict=True) if order else ():
        yield "  ".join([*map(str.rjust, row, widths), name])


def forfeit_lines(match: Match, played: Sequence[PlayedGame]) -> Iterator[str]:
    for entrant, (name, _) in enumerate(match.entrants):
        own = [game for game in played if entrant in game.entrants]
        causes = [
            f"  game {game.number + 1}: {game.forfeit.cause}"
            for game in own
            if game.forfeit and game.forfeit.entrant == entrant
        ]
        if causes:
            yield f"{name} forfeited {len(causes)} of {len(own)} games, which are not counted:"
            yield from causes


def repeat_lines(match: Match, played: Sequence[PlayedGame]) -> Iterator[str]:
    if varied := sum(game.opening_moves > match.opening_moves for game in played):
        yield (
            f"The bots repeated their games, so {varied} of {len(played)} began with "
            f"{match.seats} random moves."
        )
    if (different := len({game.course for game in played})) < len(played):
        yield f"Only {different} of {len(played)} games differ, and the intervals allow for that."
