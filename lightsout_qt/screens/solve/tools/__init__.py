"""Solve's tools, a class to a file. Start at `editor_tool.py`."""
