"""Prism Hex on the command line: its engine."""
