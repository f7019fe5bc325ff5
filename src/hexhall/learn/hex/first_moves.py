FILE = "first_moves.json"
