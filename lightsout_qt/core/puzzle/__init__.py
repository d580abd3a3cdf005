"""What a puzzle is: its wiring, its layout, and a position on it."""
