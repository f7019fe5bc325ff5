"""The rooms that are awake: their registry, presence, broadcasts and duties, and the cluster."""
