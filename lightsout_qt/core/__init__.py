"""The rules and mathematics of the game: frozen values, no Qt and no I/O."""
