"""How much a record may hold."""

MAX_RECORD_BYTES = 100_000
#: In one line. Twice the cells of the largest board leaves room for a pass after every stone.
MAX_MOVES = 722
#: The positions of the main line and of all variations.
MAX_NODES = 2000
#: The stones that edits may set up, counting the whole board again at each.
MAX_SETUP = 10_000
MAX_LABEL = 30
