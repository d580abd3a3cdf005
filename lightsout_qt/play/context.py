"""Gives the modes their view of the real world: the store, the date and the journey."""

from datetime import date
from functools import cache
from pathlib import Path

from lightsout_qt.core.modes.chapters import Journey
from lightsout_qt.core.modes.mode import Context, Progress
from lightsout_qt.resources import resource


def real_context(progress: Progress) -> Context:
    return Context(progress, date.today, load_journey)


def chapter_files() -> list[Path]:
    return sorted(resource("journey").glob("[0-9]*.lightsout"))


@cache
def load_journey() -> Journey:
    return Journey((path.name, path.read_text(encoding="utf-8")) for path in chapter_files())
