"""Makes boards with an exact, proven minimum."""
