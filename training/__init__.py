"""Self-play, training, export and the gating match. `docs/training.md` says how to run them."""
