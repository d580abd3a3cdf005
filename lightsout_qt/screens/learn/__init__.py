"""Learn: the list of lessons, and one lesson."""
