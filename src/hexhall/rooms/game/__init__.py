"""The one game that a room holds at a time: its moves, players and clock."""
