"""Gives the modes their view of the real world: the settings file, the date and the journey."""

from datetime import date
from functools import cache

from lightsout_qt.core.modes.chapters import parse_journey
from lightsout_qt.core.modes.mode import Context
from lightsout_qt.core.modes.tables import Records
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.resources import resource


def real_context(records: Records) -> Context:
    return Context(records, date.today, _journey)


@cache
def _journey() -> tuple[Board, ...]:
    return parse_journey(resource("journey.txt").read_text(encoding="utf-8"))
