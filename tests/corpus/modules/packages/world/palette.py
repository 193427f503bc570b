__all__ = ["RED"]
RED, GREEN = 8, 11
