"""The typed program in, a Lua tree out. It decides how each type is held; the optimiser does the tidying."""
