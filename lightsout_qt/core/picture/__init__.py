"""Reads a board from the pixels of a screenshot or a photograph."""

_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp")
_REFUSED = (".heic", ".heif", ".avif", ".tif", ".tiff")
"""Pictures too, and so refused as such."""


def is_picture_name(name: str) -> bool:
    """Whether a file of this name is read as a picture, and not as text."""
    return name.lower().endswith(_SUFFIXES + _REFUSED)
