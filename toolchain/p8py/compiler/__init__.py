"""Python text in, Lua and diagnostics out. Nothing here writes a file or runs the user's code."""
