"""Makes an INI file that a person has edited read like one that the game wrote.

QSettings cannot read UTF-16, and one stray quote makes it swallow the lines that follow.
"""

import codecs
import re
import unicodedata
from itertools import takewhile

_SECTION = re.compile(r"\[[^\[\]\"]+\]")
_SECTION_COMMENT = re.compile(r"^(\[[^\]]*\])\s*[;#].*")
# Whole runs are matched at once, since a repeated group costs memory for each character.
_ENTRY = re.compile(r'[^=\[\]";]+=[^"\\]*(?:(?:\\.|"[^"\\]*(?:\\.[^"\\]*)*")[^"\\]*)*')
_NOT_TEXT = re.compile("[\x00-\x08\ufffd]")
# QSettings lists a key with an empty part, but can neither read nor remove it.
_EMPTY_PART = re.compile(r"(?:^|[/\\])\s*(?:[/\\]|$)")
# Nearly every line is a bare entry. Passing over those keeps a long file quick to open.
_UNUSUAL_LINE = re.compile(r"^(?![\w.-]+=[\w .:/+-]*\r?$).+", re.MULTILINE | re.ASCII)


def plain(typed: str) -> str:
    """A key or value as the game writes it: lower case, single spaces and no comment."""
    words = unicodedata.normalize("NFKC", typed).lower().split()
    return " ".join(takewhile(lambda word: not word.startswith("#"), words))


def sound_lines(data: bytes) -> tuple[bytes, bool]:
    """The readable lines as plain UTF-8, and whether any others had to be left out."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        text = data.removeprefix(codecs.BOM_UTF8).decode("utf-8", "replace")
    junk: list[str] = []

    def mended(match: re.Match[str]) -> str:
        lines = [_SECTION_COMMENT.sub(r"\1", line.strip()) for line in match[0].splitlines()]
        lines = [line for line in lines if line and not line.startswith((";", "#"))]
        junk.extend(line for line in lines if not _is_sound(line))
        return "\n".join(filter(_is_sound, lines))

    return _UNUSUAL_LINE.sub(mended, text).encode(), bool(junk)


def _is_sound(line: str) -> bool:
    is_section = _SECTION.fullmatch(line)
    name = line[1:-1] if is_section else line.partition("=")[0]
    is_well_formed = bool(is_section or _ENTRY.fullmatch(line))
    return is_well_formed and not (_NOT_TEXT.search(line) or _EMPTY_PART.search(name))
