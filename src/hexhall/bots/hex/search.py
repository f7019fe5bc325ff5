"""The Hex bots with a network: how a move is shared among the book, the solver and the tree."""

from random import Random

from hexhall.bots.budget import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.hex import book, safety
from hexhall.bots.hex.decided import fastest_win, longest_defence
from hexhall.bots.hex.kernels.board import LARGEST_NARROW, LARGEST_WIDE
from hexhall.bots.hex.opening import swap_rule_move
from hexhall.bots.hex.routes import last_stone
from hexhall.bots.hex.simulating import HexCandidate, candidates, network_ranking
from hexhall.bots.hex.solving import NODES_PER_PLAYOUT, Solver, SolverResult, known_winner
from hexhall.bots.lineup import Bot, first_noticed
from hexhall.games.hex import BLACK, SWAP_PIECES, Hex, opponent

#: On small boards the solver tries first, then the tree, and the rest goes to proving the tree's
#: choice. Each pair is a share of the time left, and the least seconds to spend.
_SOLVERS_TRY, _TREES_TRY = (0.2, 0.075), (0.5, 0.035)
#: Early in a game any move may be played that has this share of the best one's visits, and a chance
#: to win that is this close to the best one's.
_NEAR_VISITS, _NEAR_CHANCE = 0.03, 0.02
#: Under the swap rule: how many first stones are searched, and how many at least are evaluated.
_OPENINGS_SEARCHED, _LEAST_EVALUATED = 3, 8


def _overlooking(playouts: int, chance: float) -> Bot:
    """A bot with a short search, or none, and no solver. It overlooks each move by this chance."""

    def bot(position: Hex, rng: Random, budget: Budget) -> str:
        effort = Effort(budget, playouts)
        moves, own_chance = network_ranking(position)
        if position.can_swap and own_chance < 0.5:
            return SWAP_PIECES
        if not position.can_swap and (move := swap_rule_move(position, rng)):
            return move
        if playouts > 1:
            moves = [found.move for found in candidates(position, rng, effort)]
        return last_stone(position, rng) or first_noticed(moves, chance, rng)

    return bot


skilled = _overlooking(playouts=1, chance=0.25)
hard = _overlooking(playouts=24, chance=0.04)
expert = _overlooking(playouts=300, chance=0.01)


def master(position: Hex, rng: Random, budget: Budget) -> str:
    """The book or the solver if they settle the position, and otherwise the tree search."""
    effort, colour = Effort(budget), position.colour or BLACK
    if position.is_swap_opening:
        return _even_opening(position, rng, effort)
    answer = prove(position, effort, _solvers_first_share(position, effort))
    if answer.winner == colour:
        return fastest_win(position, answer.move, rng, effort)
    if answer.winner:
        return SWAP_PIECES if position.can_swap else longest_defence(position, rng, effort)
    is_small = position.size <= LARGEST_NARROW
    part = effort.part(_share(effort, *_TREES_TRY)) if is_small else effort
    found = candidates(position, rng, part)
    if position.can_swap and found[0].share < 0.5:
        return SWAP_PIECES
    moves = _varied(position, found, rng)
    if is_small:
        return _first_unrefuted(position, moves, effort)
    return last_stone(position, rng) or moves[0]


def warm_up() -> None:
    """Runs every kernel that a move needs, which compiles it or loads it."""
    for size in (LARGEST_WIDE, book.SIZE):
        Solver(size, nodes=16).solve(Hex(size), nodes=1)
    hard(Hex(), Random(0), Budget(playouts=1))
    safety.connections(Hex(), BLACK)
    book.entries()


def prove(position: Hex, effort: Effort, share: float) -> SolverResult:
    """What the book says, or what the solver finds in a share of the effort."""
    if known := book.look_up(position):
        return SolverResult(book.winner_of(position), None if known == book.LOST else known, 0)
    # The last move's proofs mostly settle this one. A counted search drops them, so as to repeat.
    solver = Solver.kept(position.size, forgetting=effort.counted)
    nodes = max(1, share * effort.playouts * NODES_PER_PLAYOUT) if share else 1
    return solver.solve(position, nodes, lambda: effort.within(share))


def _share(effort: Effort, usual: float, least_seconds: float) -> float:
    left = max(effort.seconds - effort.elapsed, least_seconds)
    return max(usual, least_seconds / left)


def _solvers_first_share(position: Hex, effort: Effort) -> float:
    """The share of the effort for its first try, which is larger where it is likelier to finish."""
    if position.size <= LARGEST_NARROW:
        return min(_share(effort, *_SOLVERS_TRY), 0.75)
    return 0.04 if position.empty.bit_count() < 0.8 * position.size**2 else 0


def _varied(position: Hex, found: list[HexCandidate], rng: Random) -> list[str]:
    """The moves in order; but early in a game, one of those that are about as good comes first."""
    moves, best = [one.move for one in found], found[0]
    if position.size**2 - position.empty.bit_count() < position.size // 2:
        near = [
            one
            for one in found
            if one.visits >= _NEAR_VISITS * best.visits and one.share >= best.share - _NEAR_CHANCE
        ]
        moves.insert(0, rng.choices(near, [(1 + one.visits) ** 0.5 for one in near])[0].move)
    return list(dict.fromkeys(moves))


def _first_unrefuted(position: Hex, moves: list[str], effort: Effort) -> str:
    """The first of the moves that the solver cannot prove to lose."""
    nodes = max(1, effort.playouts * NODES_PER_PLAYOUT / 4)
    for move in moves:
        winner = known_winner(position.play(move), nodes, lambda: effort.within(1))
        if winner != opponent(position.colour or BLACK):
            return move
    return moves[0]


def _even_opening(position: Hex, rng: Random, effort: Effort) -> str:
    """A first stone that leaves the other side no clear choice about swapping."""
    moves, imbalance = position.legal_moves(), {}
    for move in rng.sample(moves, len(moves)):
        imbalance[move] = abs(network_ranking(position.play(move))[1] - 0.5)
        if len(imbalance) >= _LEAST_EVALUATED and not effort.within(0.4):
            break
    evenest = sorted(imbalance, key=imbalance.__getitem__)[
        : _OPENINGS_SEARCHED + len(imbalance) // 16
    ]
    picks = rng.sample(evenest, _OPENINGS_SEARCHED)

    def unevenness(move: str) -> float:
        part = effort.part(1 / (len(picks) - picks.index(move)))
        part.playouts = effort.playouts / len(picks)
        return abs(candidates(position.play(move), rng, part)[0].share - 0.5)

    return min(picks, key=unevenness)
