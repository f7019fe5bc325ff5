"""The levels' ratings on one board, from empty boards, for the page's rating against the bots.

A table has two neighbouring levels, and in any other seats those or the next, in a random order.
With `--first-move`, each level plays itself instead, and the first seat's lead is given in Elo.
"""

import argparse
from random import Random

from hexhall import Hex, Prism
from hexhall.arena.ratings import pair_scores, ratings
from hexhall.bots import choose_move
from hexhall.levels import Level

NORMAL_RATING = 1500


def ranks_of(position, table, rng):
    while not position.is_over:
        position = position.play(choose_move(position, table[position.turn - 1], rng))
    return position.ranks


def rate_levels(start, levels, games, rng):
    scores = [[0.0] * len(levels) for _ in levels]
    for game in range(games):
        weakest = game % (len(levels) - 1)
        table = [weakest, weakest + 1]
        table += rng.choices(range(len(levels))[weakest : weakest + 3], k=start.seats - 2)
        rng.shuffle(table)
        ranks = ranks_of(start, [levels[one] for one in table], rng)
        by_seat = pair_scores([dict(enumerate(ranks))], start.seats)
        for one, row in zip(table, by_seat, strict=True):
            for other, score in zip(table, row, strict=True):
                scores[one][other] += score * (one != other)
    fit = dict(zip(levels, ratings(scores), strict=True))
    for level, (elo, error) in fit.items():
        print(f"{level}: {NORMAL_RATING + elo - fit[Level.NORMAL][0]:.0f} ± {error:.0f}")


def rate_first_move(start, levels, games, rng):
    for level in levels:
        played = [dict(enumerate(ranks_of(start, [level] * 2, rng))) for _ in range(games)]
        (first, error), (second, _) = ratings(pair_scores(played, 2))
        print(f"{level}: {first - second:+.0f} ± {2 * error:.0f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["hex", "prism"])
    parser.add_argument("board", type=int, help="Hex's size, or Prism Hex's number of players")
    parser.add_argument("--levels", type=Level, nargs="+", default=list(Level)[:-1])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first-move", action="store_true")
    args = parser.parse_args()
    start = Hex(size=args.board) if args.game == "hex" else Prism(args.board)
    rate = rate_first_move if args.first_move else rate_levels
    rate(start, args.levels, args.games, Random(1))


if __name__ == "__main__":
    main()
