"""From format 1 to format 2. The tables here are format 1's own, and must never be retuned."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from zlib import crc32

from lightsout_qt.core.formats.codes import decode
from lightsout_qt.core.modes.tables import require
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve

_LEVELS = ("easy", "medium", "hard", "expert")
_LEVEL_MINIMA = {
    f"{game}.{level}": minimum
    for game, minima in {
        "classic": (3, 6, 9, 12),
        "mini": (2, 4, 6, 8),
        "deluxe": (4, 8, 11, 15),
        "deluxe-x": (4, 8, 11, 15),
        "three-states": (5, 9, 14, 18),
        "knight": (3, 6, 9, 12),
        "merlin": (1, 3, 4, 5),
    }.items()
    for level, minimum in zip(_LEVELS, minima, strict=True)
}
_DAILY_MINIMA = (4, 5, 7, 8, 10, 11, 13)


def upgrade(values: dict[str, str]) -> dict[str, str]:
    """A value that makes no sense is passed on as it is, for validation to report."""
    upgraded = dict(values)
    for key, value in values.items():
        group, _, name = key.partition("/")
        if convert := _CONVERSIONS.get(group):
            with suppress(ValueError):
                upgraded[key] = convert(name, value)
    return upgraded


def _score(text: str, minimum: int | None) -> str:
    presses, *marks = text.split()
    require(marks in ([], ["helped"]))
    return f"{presses} {minimum or '-'} {'helped' if marks else 'unaided'} -"


def _journey(code: str, text: str) -> str:
    board = decode(code)
    minimum = solve(board).minimum if board.rules == CLASSIC else None
    require(bool(minimum))
    return _score(text, minimum)


def _daily(day: str, text: str) -> str:
    # Only the best win was kept, and a day could be begun only on its date.
    score = _score(text, _DAILY_MINIMA[date.fromisoformat(day).weekday()])
    return f"{score} {score} on-time -"


def _statistics(_: str, text: str) -> str:
    won, perfect, extra = text.split()
    # The order of the games was not kept, so a run is known only if all were perfect.
    run, longest = (won, won) if won == perfect else ("0", str(min(1, int(perfect))))
    return f"{won} {perfect} {extra} {run} {longest}"


def _game(_: str, text: str) -> str:
    kind, name, code, minimum, proof, help_, pressed, undone = text.split()
    details = {"level": f"{name}:{crc32(code.encode()):x}", "daily": f"{name}:on-time"}
    touch = "untouched" if pressed == undone == "-" else "touched"
    words = kind, details.get(kind, name), code, minimum, proof, help_, touch, pressed, undone
    return " ".join((*words, "-", "-"))


_CONVERSIONS: dict[str, Callable[[str, str], str]] = {
    "best": lambda name, text: _score(text, _LEVEL_MINIMA.get(name)),
    "journey": _journey,
    "daily": _daily,
    "statistics": _statistics,
    "games": _game,
}
