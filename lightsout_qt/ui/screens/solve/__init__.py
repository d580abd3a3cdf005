"""Solve: draw a puzzle from anywhere, and follow its solution."""
