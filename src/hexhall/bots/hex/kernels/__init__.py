"""The compiled part of the Hex engine.

Cell `size * r + q` is that bit of a *set*: one word up to 8×8, and a wide integer up to 11×11.
Black is colour 0. A dead cell, whose colour cannot matter, is in both colours' sets.
"""
