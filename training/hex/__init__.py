"""Training the Hex network."""
