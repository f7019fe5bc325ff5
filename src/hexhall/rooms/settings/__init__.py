"""What the host has chosen. It lasts from one game to the next."""
