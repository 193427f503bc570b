"""Passes that look at every use of a function, variable or field in the whole program."""
