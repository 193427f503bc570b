"""What the passes know about a program. Nothing here changes it, except on a pass's behalf."""
