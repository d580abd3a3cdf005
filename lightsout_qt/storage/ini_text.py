"""Sorts the lines of an INI file into sound and damaged, before QSettings reads it.

QSettings cannot read UTF-16, and one stray quote makes it swallow the lines that follow.
"""

import codecs
import re

_SECTION = re.compile(r"\[[^\[\]\"]+\]")
_ENTRY = re.compile(r'[^=\[\]";]+=(?:[^"\\]|\\.|"(?:[^"\\]|\\.)*")*')
_NOT_TEXT = re.compile("[\x00-\x08\ufffd]")


def sound_lines(data: bytes) -> tuple[bytes, bool]:
    """The readable lines as plain UTF-8, and whether any others had to be left out."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        text = data.decode("utf-8-sig", "replace")
    lines = [line.strip() for line in text.splitlines()]
    lines = [line for line in lines if line and not line.startswith((";", "#"))]
    sound = [
        line
        for line in lines
        if (_SECTION.fullmatch(line) or _ENTRY.fullmatch(line)) and not _NOT_TEXT.search(line)
    ]
    return "".join(f"{line}\n" for line in sound).encode(), len(sound) < len(lines)
