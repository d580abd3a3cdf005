"""The screen that goes back over a won game."""
