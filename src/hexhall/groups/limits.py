"""How large a group can grow."""

MEMBERS = 300
ROUNDS = 20
#: A season's tables are held in memory, and its standings are worked out from all of them.
GAMES_A_SEASON = 5000
#: How many ended events keep a ranking that can be shown and printed. The CSV has every event.
PAST_EVENTS = 50
