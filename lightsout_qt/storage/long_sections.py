"""Spares QSettings the long sections whose lines a save does not touch, such as years of dailies.

It would parse and write out each of those lines again, which takes longer than the rest of a win.
"""

import os
import re
from collections.abc import Collection

_LONG_BYTES = 8192
_BEFORE_HEADER = re.compile(rb"\n(?=\[)")
_ORDINARY_HEADER = re.compile(rb"\[(?!general\])([a-z_]+)\]\r?")
_WRITTEN_AS_IT_IS = re.compile(r"[a-z0-9._-]+")
_NEW_LINE = os.linesep.encode()


def set_aside(text: bytes, touched: Collection[str]) -> tuple[bytes, dict[bytes, bytes]]:
    """The rest of the text, and the lines taken out of it by the name of their section."""
    rest: list[bytes] = []
    aside: dict[bytes, bytes] = {}
    for section in _BEFORE_HEADER.split(text):
        header, _, lines = section.partition(b"\n")
        match = _ORDINARY_HEADER.fullmatch(header) if len(lines) > _LONG_BYTES else None
        if match and not any(_may_hold(match[1], lines, key) for key in touched):
            aside[match[1]] = aside.get(match[1], b"") + lines.strip() + _NEW_LINE
        else:
            rest.append(section)
    return b"\n".join([*rest, b""]), aside


def put_back(text: bytes, aside: dict[bytes, bytes]) -> bytes:
    for name, lines in aside.items():
        header = b"[%s]%s" % (name, _NEW_LINE)
        before, found, after = (b"\n" + text).partition(b"\n" + header)
        text = (before + found + lines + after)[1:] if found else text + _NEW_LINE + header + lines
    return text


def _may_hold(section: bytes, lines: bytes, key: str) -> bool:
    group, _, name = key.partition("/")
    if group != section.decode():
        return False
    return not _WRITTEN_AS_IT_IS.fullmatch(name) or name.encode() in lines
