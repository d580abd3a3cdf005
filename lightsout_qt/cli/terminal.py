"""Output that suits where it goes: a colour terminal, a pipe, or a console without Unicode."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import TextIO

TEXT_WIDTH = 88
"""The column at which running text is wrapped."""

_ASCII = str.maketrans({"×": "x", "“": '"', "”": '"', "…": "..."})
_CONTROLS = r"[\x00-\x09\x0b-\x1f\x7f-\x9f]"
_PROGRESS_DELAY = 0.25
"""In seconds. A bar that went again sooner would only flicker."""
_BAR_WIDTH = 24


class Terminal:
    """An output stream, which may be missing in a windowed program."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self.interactive = stream is not None and stream.isatty()
        self._encoding = (stream and stream.encoding) or "ascii"
        self.unicode = self._encoding.lower().startswith("utf")
        self.columns = 0
        """The width of a terminal, or 0 for anything else."""
        if stream is not None and self.interactive:
            with suppress(OSError):
                self.columns = os.get_terminal_size(stream.fileno()).columns
        self._colour = (
            self.interactive
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
            and _understands_escapes()
        )

    def say(self, text: str = "", end: str = "\n") -> None:
        """Write a line, which may quote any name or text."""
        self.write(masked(text) + end)

    def write(self, text: str) -> None:
        """Write our own text and colours, with escapes for what the stream cannot encode."""
        if self._stream is not None:
            text = text if self.unicode else text.translate(_ASCII)
            safe = text.encode(self._encoding, "backslashreplace").decode(self._encoding)
            self._stream.write(safe)

    def flush(self) -> None:
        if self._stream is not None:
            self._stream.flush()

    def paint(self, text: str, style: str) -> str:
        """The text in an ANSI style, where the terminal shows colours."""
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour else text

    @contextmanager
    def progress_bar(self, label: str) -> Iterator[Callable[[float], None]]:
        """A bar that appears on a terminal once the wait is noticeable, and is wiped after."""
        start = monotonic()
        shown = 0

        def show(fraction: float) -> None:
            nonlocal shown
            if self.interactive and monotonic() - start > _PROGRESS_DELAY:
                bar = "#" * round(fraction * _BAR_WIDTH)
                line = f"{label} [{bar:<{_BAR_WIDTH}}] {fraction:4.0%}"
                shown = len(line)
                self.write("\r" + line)
                self.flush()

        try:
            yield show
        finally:
            if shown:
                self.write("\r" + " " * shown + "\r")
                self.flush()


def masked(text: str) -> str:
    """The text with a question mark for each character that would command the terminal."""
    return re.sub(_CONTROLS, "?", text)


def _understands_escapes() -> bool:
    """Whether colour codes work. On Windows they do only in consoles that name themselves."""
    return sys.platform != "win32" or any(
        name in os.environ for name in ("WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON")
    )
