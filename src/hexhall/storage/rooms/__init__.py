"""The rows of rooms and their games."""
