"""Who sits where, under which name and with what head start, and who stands in for them."""
