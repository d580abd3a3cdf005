"""The small windows that open over the game."""
