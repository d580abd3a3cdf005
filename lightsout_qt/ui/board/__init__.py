"""The board of lamps, as a view to play on and as a small picture."""
