"""The playout policy: the board is filled, with local replies to the last move.

A *pattern* is the colour to move and the six neighbours of the last move. For each pattern, a table
gives the chance of replying on each of those neighbours. With the chance that is left, the move is
drawn uniformly from all empty cells. The winner is read once, from the full board.

Source: Huang et al., "MoHex 2.0: A Pattern-Based MCTS Hex Player". MoHex weighs every empty cell by
the pattern round that cell; ours looks up one pattern a move.
"""

from hexhall.bots.hex.kernels.mailbox import EMPTY, Mailbox, black_wins, neighbour, stone_of
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Ints, row_at
from hexhall.bots.native.prng import first_draw, random_word, second_draw

PATTERNS = 2 << 12
#: The table of replies has a row for each pattern. By direction, it holds the cumulative chance of
#: a reply there or in an earlier direction, out of `CERTAIN`.
REPLY_ROW, CERTAIN = 8, 1 << 12


@inlined
def colour_bits(colour: int) -> int:
    """A pattern is the sum of this and six `neighbour_bits`."""
    return colour << 12


@inlined
def neighbour_bits(stone: int, direction: int) -> int:
    return stone << 2 * direction


def pattern_colour(pattern: int) -> int:
    return pattern >> 12


def pattern_neighbour(pattern: int, direction: int) -> int:
    return pattern >> 2 * direction & 3


@inlined
def pattern_at(mailbox: Mailbox, last: int, colour: int) -> int:
    pattern = colour_bits(colour)
    for direction in range(6):
        stone = mailbox.stones[neighbour(mailbox.size, last, direction)]
        pattern |= neighbour_bits(stone, direction)
    return pattern


@kernel
def play_out(mailbox: Mailbox, replies: Ints, colour: int, last: int, prng: Ints) -> int:
    """Fills the board, and returns the winner. `last` is the latest move, or `NO_POINT`.

    The moves are left in `mailbox.empties`, the last first.
    """
    size, stones = mailbox.size, mailbox.stones
    empties, index = mailbox.empties, mailbox.empty_index
    count = 0
    for point in range(size + 2, (size + 2) * (size + 1)):
        empties[count], index[point] = point, count
        count += stones[point] == EMPTY
    while count:
        word = random_word(prng)
        point = empties[first_draw(word, count)]
        if last:
            chances, direction = row_at(replies, pattern_at(mailbox, last, colour), REPLY_ROW), 0
            for n in range(6):
                direction += chances[n] <= second_draw(word, CERTAIN)
            point = neighbour(size, last, direction) if direction < 6 else point
        count -= 1
        empties[index[point]], index[empties[count]] = empties[count], index[point]
        empties[count] = point
        stones[point] = mailbox.played[point] = stone_of(colour)
        last, colour = point, 1 - colour
    return 0 if black_wins(mailbox) else 1
