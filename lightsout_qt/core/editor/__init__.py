"""A puzzle brought from elsewhere: drawing it, wiring it and following its solution."""
