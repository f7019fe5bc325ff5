"""Hex bots."""
