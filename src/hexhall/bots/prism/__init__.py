"""Prism Hex bots."""
