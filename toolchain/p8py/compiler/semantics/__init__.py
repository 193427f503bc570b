"""Modules, names, type inference and refusals: syntax trees in, a typed program out."""
