"""Analysing Prism Hex. A move's value is its utility (`bots/prism/kernels/outcome.py`)."""
