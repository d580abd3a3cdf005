"""Choosing a game: the presets and Custom, with a board to try the rules on."""
