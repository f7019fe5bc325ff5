"""What review and the analysis board ask for: finished games, saved analyses and evaluations."""
