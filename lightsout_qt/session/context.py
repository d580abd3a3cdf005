"""Gives the modes their view of the real world: the store, the date and the journey."""

from datetime import date
from functools import cache
from pathlib import Path

from lightsout_qt.core.modes.chapters import Journey
from lightsout_qt.core.modes.mode import Context, Progress
from lightsout_qt.files.resources import resource


def real_context(progress: Progress) -> Context:
    """The context of a real window, which goes by the local date."""
    return Context(progress, date.today, load_journey)


def chapter_files() -> list[Path]:
    """The journey's files, in the order of play."""
    return sorted(resource("journey").glob("[0-9]*.lightsout"))


@cache
def load_journey() -> Journey:
    return Journey((path.name, path.read_text(encoding="utf-8")) for path in chapter_files())
