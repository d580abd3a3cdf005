"""Play: the game on show, its result, Notes, and the chooser of games."""
