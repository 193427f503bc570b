"""Turns a game's images, map and sounds into cart memory."""
