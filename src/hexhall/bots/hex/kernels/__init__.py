"""The compiled part of the Hex engine.

A set of cells is a bitboard, in which cell `size * r + q` is that bit: one word up to 8×8, two
up to 11×11, and six for any board. Black is colour 0. A dead cell is in both colours' sets.
Directions are numbered as in `geometry.STEPS`.
"""
