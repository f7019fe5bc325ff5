"""Running a server: listening, addresses, limits, metrics and logs."""
