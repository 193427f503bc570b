__all__ = []
__all__ += ["added"]
added = hidden = "extended"
