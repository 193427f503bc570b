"""A list cannot hold itself."""

nest = []
nest.append(nest)  # refused
