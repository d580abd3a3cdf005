"""Gives the modes their view of the real world: the settings file, the date and the journey."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from lightsout_qt.core.modes.mode import Context
from lightsout_qt.core.modes.tables import Records
from lightsout_qt.resources import resource

if TYPE_CHECKING:
    from lightsout_qt.core.modes.chapters import Journey


def real_context(records: Records) -> Context:
    return Context(records, date.today, load_journey)


def chapter_files() -> list[Path]:
    return sorted(resource("journey").glob("[0-9]*.lightsout"))


@cache
def load_journey() -> "Journey":
    from lightsout_qt.core.modes.chapters import Journey  # The first screen seldom needs it.

    return Journey((path.name, path.read_text(encoding="utf-8")) for path in chapter_files())
