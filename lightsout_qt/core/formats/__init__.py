"""Boards as text: the codes, the writer, and the reader, whose steps `reader.py` lists."""
