"""Getting a board from a file, from standard input, or straight from a command-line argument."""

import os
import re
import stat
import sys
from collections.abc import Callable
from typing import BinaryIO

from lightsout_qt.core.formats.reader import MAX_BYTES, UnclearReading, read_boards
from lightsout_qt.core.formats.results import NO_HINTS, Hints, Reading
from lightsout_qt.core.formats.text import printable, too_large
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture import is_picture_data

# This module keeps to os.path: importing pathlib would slow the start of `lightsout solve`.
# ruff: noqa: PTH110, PTH116, PTH123

MAX_PICTURE_BYTES = 100 * 2**20

# Letters other than x and o, which draw lamps, tell a mistyped file name from typed rows.
_FILE_NAME = re.compile(r"[^\n]*\w\.(?![xXoO]+$)[A-Za-z][A-Za-z0-9]{1,8}")
_PATH = re.compile(r"[\w .~:/\\-]*")
_WORD = re.compile(r"[^\W\d_xXoO]")
_MOST_STRAY_LETTERS = 2
"""Unreadable text with more of them was meant as a file name."""
_LONGEST_NAME = 300
"""Only so much of a text's end is matched, since a board can be megabytes long."""


def fetch(text: str) -> bytes | str:
    """What an argument stands for: `-` for standard input, a file, or else the text itself."""
    if text == "-":
        return read_standard_input()
    # Rows of dots, such as ../.., are also the name of a folder.
    is_dotted_rows = len(text) > len("..") and not text.strip("./")
    if not is_dotted_rows and os.path.exists(text):
        return read_file(text)
    if _FILE_NAME.fullmatch(text[-_LONGEST_NAME:]) and _WORD.search(text) and "\n" not in text:
        raise _missing(text)
    return text


def load_boards(
    text: str, hints: Hints = NO_HINTS, cancelled: Callable[[], bool] = bool
) -> tuple[Reading, ...]:
    """The boards that an argument stands for."""
    if isinstance(data := fetch(text), bytes):
        return read_boards(data, hints, cancelled)
    try:
        return read_boards(text, hints, cancelled)
    except UnclearReading:
        raise
    except InputError:
        has_words = len(_WORD.findall(text)) > _MOST_STRAY_LETTERS
        if _PATH.fullmatch(text) and has_words and not _is_typed_out(text):
            raise _missing(text) from None
        raise


def read_file(path: str | os.PathLike[str]) -> bytes:
    """The bytes of a file or a pipe."""
    name = os.fspath(path)
    try:
        status = os.stat(name)
        if stat.S_ISDIR(status.st_mode):
            raise InputError("“{name}” is a folder, not a file.", name=name)
        if not (stat.S_ISREG(status.st_mode) or stat.S_ISFIFO(status.st_mode)):
            raise InputError("“{name}” is a device, not a file.", name=name)
        with open(name, "rb") as file:
            return _read_within_limit(file)
    except (FileNotFoundError, NotADirectoryError):
        raise _missing(name) from None
    except PermissionError:
        raise InputError("You do not have permission to read “{name}”.", name=name) from None
    except OSError as error:
        raise InputError(
            "“{name}” could not be read: {reason}", name=name, reason=error.strerror
        ) from None


def read_standard_input() -> bytes:
    """The bytes of standard input."""
    try:
        return _read_within_limit(sys.stdin.buffer)
    except (AttributeError, OSError):
        raise InputError("There is no standard input to read.") from None


def _read_within_limit(stream: BinaryIO) -> bytes:
    """All of a stream. A picture may be larger than a text."""
    limit = MAX_BYTES
    data = stream.read(limit + 1)
    if is_picture_data(data):
        limit = MAX_PICTURE_BYTES
        data += stream.read(limit + 1 - len(data))
    if len(data) > limit:
        raise too_large(limit)
    return data


def _is_typed_out(text: str) -> bool:
    return re.match(r"\s*(L[O0]-?\d|\d+x\d+[cr]?:|lamps:)", text, re.IGNORECASE) is not None


def _missing(name: str) -> InputError:
    return InputError("There is no file named “{name}”.", name=printable(name))
