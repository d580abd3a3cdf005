"""The screen on which every mode is played."""
