"""Solve: entering a puzzle from another game, and following its answer."""
