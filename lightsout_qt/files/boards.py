"""Getting a board from a file, from standard input, or straight from a command-line argument."""

import os
import re
import stat
import sys
from collections.abc import Callable

from lightsout_qt.core.formats.reader import MAX_BYTES, UnclearReading, read_boards
from lightsout_qt.core.formats.results import NO_HINTS, Hints, Reading
from lightsout_qt.core.formats.text import printable, too_large
from lightsout_qt.core.messages import InputError

# This module keeps to os.path: importing pathlib would slow the start of `lightsout solve`.
# ruff: noqa: PTH110, PTH116, PTH123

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


def read_file(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> bytes:
    """The bytes of a file or a pipe, if there are no more than `limit`."""
    name = os.fspath(path)
    try:
        status = os.stat(name)
        if stat.S_ISDIR(status.st_mode):
            raise InputError("“{name}” is a folder, not a file.", name=name)
        if not (stat.S_ISREG(status.st_mode) or stat.S_ISFIFO(status.st_mode)):
            raise InputError("“{name}” is a device, not a file.", name=name)
        if status.st_size > limit:
            raise too_large(limit)
        with open(name, "rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise _missing(name) from None
    except PermissionError:
        raise InputError("You do not have permission to read “{name}”.", name=name) from None
    except OSError as error:
        raise InputError(
            "“{name}” could not be read: {reason}", name=name, reason=error.strerror
        ) from None
    if len(data) > limit:
        raise too_large(limit)
    return data


def read_standard_input() -> bytes:
    """All of standard input, or a byte more than a board may take."""
    try:
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    except (AttributeError, OSError):
        raise InputError("There is no standard input to read.") from None


def _is_typed_out(text: str) -> bool:
    return re.match(r"\s*(L[O0]-?\d|\d+x\d+[cr]?:|lamps:)", text, re.IGNORECASE) is not None


def _missing(name: str) -> InputError:
    return InputError("There is no file named “{name}”.", name=printable(name))
