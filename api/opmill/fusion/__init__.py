"""The back end of `om.compile`: from a graph of calls to a program that C runs."""
