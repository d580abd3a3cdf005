"""Boards as text: typed grids, puzzle codes and Flip IDs."""
