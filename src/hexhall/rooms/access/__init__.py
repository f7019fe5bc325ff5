"""Who may come into a room and who runs it: its code, its host, and a group's hold on it."""
