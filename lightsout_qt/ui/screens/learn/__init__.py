"""The page of lessons, and the screen on which one is taken."""
