"""Hex on the command line: its engine, and `hexhall solve`."""
