"""The journey's chapters, to choose a puzzle from."""
