"""Reads a board from the pixels of a screenshot or a photograph."""

import re

_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp")
_REFUSED = (".heic", ".heif", ".avif", ".tif", ".tiff")
"""Pictures too, and so refused as such."""
_SIGNATURE = rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0{4}"


def is_picture_name(name: str) -> bool:
    """Whether a file of this name is read as a picture, and not as text."""
    return name.lower().endswith(_SUFFIXES + _REFUSED)


def is_picture_data(data: bytes) -> bool:
    """Whether these bytes begin as a picture does."""
    return re.match(_SIGNATURE, data) is not None
