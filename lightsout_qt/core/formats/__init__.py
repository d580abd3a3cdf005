"""Boards as text: typed grids, puzzle files, data, puzzle codes and Flip IDs."""
