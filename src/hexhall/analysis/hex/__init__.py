"""Analysing Hex. A move's value is its mover's chance to win."""
