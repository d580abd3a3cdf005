"""Progress: the journey, the calendar of daily puzzles, and the scores."""
