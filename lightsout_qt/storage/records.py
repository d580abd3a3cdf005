"""How each stored value is written as a string, and how it is checked when it is read back."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple, Self

from lightsout_qt.core.dealing.levels import Level, level_minimum
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.modes.daily import daily_board, daily_minimum
from lightsout_qt.core.modes.game import Game, Origin, Score, Source
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.catalog import in_catalog, rules_for
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.storage.preferences import CHOICES

_LARGEST = 10**9


class Tally(NamedTuple):
    won: int = 0
    perfect: int = 0
    extra_presses: int = 0
    """Presses over the minimum, summed over the games won."""

    @classmethod
    def parse(cls, text: str) -> Self:
        won, perfect, extra = (_number(word) for word in text.split())
        _require(won > 0 and perfect <= won)
        return cls(won, perfect, extra)

    def plus(self, game: Game) -> "Tally":
        extra = max(0, len(game.presses) - game.minimum)
        return Tally(self.won + 1, self.perfect + game.perfect, self.extra_presses + extra)

    def __str__(self) -> str:
        return f"{self.won} {self.perfect} {self.extra_presses}"


def score_text(score: Score) -> str:
    return f"{score.presses} helped" if score.helped else str(score.presses)


def parse_score(text: str, minimum: int = 1) -> Score:
    presses, *marks = text.split()
    _require(marks in ([], ["helped"]) and _number(presses) >= minimum)
    return Score(bool(marks), int(presses))


def game_text(game: Game) -> str:
    words = (
        game.origin.source,
        game.origin.name or "-",
        encode(game.start),
        str(game.minimum),
        "proven" if game.proven else "unproven",
        "helped" if game.helped else "unaided",
        ".".join(map(str, game.presses)) or "-",
        ".".join(map(str, game.undone)) or "-",
    )
    return " ".join(words)


def parse_game(text: str) -> Game:
    source, name, code, minimum, proof, help_, pressed, undone = text.split()
    start = decode(code)
    _require(proof in ("proven", "unproven") and help_ in ("helped", "unaided"))
    presses = _cells(pressed, start)
    game = Game(
        start,
        start.press_all(presses),
        Origin(Source(source), "" if name == "-" else name),
        _number(minimum),
        proof == "proven",
        presses,
        _cells(undone, start),
        help_ == "helped",
    )
    _require(game.minimum > 0 and not game.won)
    _require(start.rules not in PRESETS.values() or solve(start).minimum == game.minimum)
    if game.origin.source is Source.LEVEL:
        _require(in_catalog(start.rules) and game.minimum >= _least(start.rules, Level(name)))
    elif game.origin.source is Source.DAILY:
        _require(start == daily_board(_day(name)))
    elif game.origin.source is Source.JOURNEY:
        _require(start.rules == CLASSIC)
    return game


def is_valid(key: str, value: str) -> bool:
    """Keys that this version does not know are left alone."""
    group, _, name = key.partition("/")
    check = _CHECKS.get(key) or _CHECKS.get(group)
    try:
        if check:
            check(name, value)
    except ValueError:
        return False
    return True


def _check_best(name: str, value: str) -> None:
    key, level = name.split(".")
    parse_score(value, _least(rules_for(key), Level(level)))


def _check_statistics(name: str, value: str) -> None:
    key, level = name.split(".")
    rules_for(key), Level(level), Tally.parse(value)


def _check_journey(code: str, value: str) -> None:
    board = decode(code)
    _require(board.rules == CLASSIC)
    parse_score(value, solve(board).minimum or _LARGEST)


_CHECKS: dict[str, Callable[[str, str], object]] = {
    "format": lambda _, value: _require(_number(value) > 0),
    "best": _check_best,
    "statistics": _check_statistics,
    "journey": _check_journey,
    "daily": lambda name, value: parse_score(value, daily_minimum(_day(name))),
    "games": lambda _, value: parse_game(value),
    "preferences": lambda name, value: _require(value in CHOICES.get(name, (value,))),
    "session/game": lambda _, value: rules_for(value),
    "session/custom": lambda _, value: rules_for(value),
    "levels": lambda name, value: (rules_for(name), Level(value)),
    "session/drawing": lambda _, value: decode(value),
    "session/geometry": lambda _, value: bytes.fromhex(value),
}


def _least(rules: Rules, level: Level) -> int:
    """The fewest presses that can win a level, as far as that is known without a search."""
    return (level_minimum(rules, level) if rules in PRESETS.values() else None) or 1


def _day(text: str) -> date:
    day = date.fromisoformat(text)
    _require(day.isoformat() == text)
    return day


def _cells(text: str, board: Board) -> tuple[int, ...]:
    cells = () if text == "-" else tuple(_number(word) for word in text.split("."))
    _require(all(cell < board.rules.size for cell in cells))
    return cells


def _number(text: str) -> int:
    _require(text.isascii() and text.isdigit() and int(text) < _LARGEST)
    return int(text)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("An impossible value.")
