"""The frozen game: one folder with Python, Qt and both commands, which every installer wraps."""
