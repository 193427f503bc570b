"""Everything that the player sees, hears and presses."""
