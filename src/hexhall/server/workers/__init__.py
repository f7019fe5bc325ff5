"""Where work is done that no move may wait for: the bots' processes, and a thread for records."""
