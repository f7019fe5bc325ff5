"""The pool of low-priority processes in which bots think."""
