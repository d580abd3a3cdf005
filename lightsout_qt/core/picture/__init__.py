"""Reads a board from the pixels of a screenshot or a photograph."""

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")


def is_picture_name(name: str) -> bool:
    """Whether a file of this name is read as a picture, and not as text."""
    return name.lower().endswith(SUFFIXES)
