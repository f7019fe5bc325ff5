"""Games that have ended or were imported, which no longer need a room."""
