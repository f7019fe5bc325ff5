"""Asking the others for consent. The kinds are in `kinds.py`, and `consent.py` runs them all."""
