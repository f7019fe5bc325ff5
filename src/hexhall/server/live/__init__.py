"""The rooms and groups that are awake, who is present in them, and the other servers."""
