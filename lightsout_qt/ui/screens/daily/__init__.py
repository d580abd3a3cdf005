"""The daily puzzle's place: a calendar of every day so far."""
