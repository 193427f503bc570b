"""Passes that run once, at the end, because their output is small but hard to reason about."""
