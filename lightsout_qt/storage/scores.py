"""The keys and text of scores in the INI file. `docs/contributing/stored-data.md` has the table."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.ladder import Event, Ladder
from lightsout_qt.core.modes.records import DayRecord, GameLevel, RecentGame, Records, Tally
from lightsout_qt.core.modes.score import Score
from lightsout_qt.core.puzzle.presets import rules_for
from lightsout_qt.storage.json_files import require

_MOST_DIGITS = 12  # No real count or time comes near it.
_HELP = {"helped": True, "unaided": False}
_TIMING = {"on-time": True, "late": False}
_NEARER = {"n": True, "x": False}


def number(text: str) -> int:
    """A stored count. Raises ValueError for anything else."""
    require(text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS)
    return int(text)


@lru_cache(maxsize=1000)  # Years of dailies have few different scores, and are read at launch.
def _score(*words: str) -> Score:
    presses, minimum, help_, seconds = words
    known = None if minimum == "-" else number(minimum)
    score = Score(number(presses), known, _HELP[help_], None if seconds == "-" else number(seconds))
    require(score.presses >= (known or 1))
    return score


def _score_text(score: Score) -> str:
    words = score.presses, score.minimum, _help_text(score.helped), score.seconds
    return " ".join("-" if word is None else str(word) for word in words)


def _help_text(helped: bool) -> str:
    return "helped" if helped else "unaided"


def _tally(*words: str) -> Tally:
    won, perfect, extra, run, longest = map(number, words[:5])
    require(won > 0 and run <= longest <= perfect <= won)
    wins = (word.split(":") for word in words[5:])
    recent = tuple(RecentGame(deal, number(over), _HELP[help_]) for deal, over, help_ in wins)
    return Tally(won, perfect, extra, run, longest, recent)


def _tally_text(tally: Tally) -> str:
    wins = (f"{win.deal}:{win.extra_presses}:{_help_text(win.helped)}" for win in tally.recent)
    return " ".join((*map(str, tally[:5]), *wins))


def _day_record(*words: str) -> DayRecord:
    timing, letters = words[8:]
    trail = tuple(map(_NEARER.__getitem__, letters.strip("-")))
    return DayRecord(_score(*words[:4]), _score(*words[4:8]), _TIMING[timing], trail)


def _day_record_text(record: DayRecord) -> str:
    timing = "on-time" if record.on_time else "late"
    trail = "".join("n" if nearer else "x" for nearer in record.trail) or "-"
    return f"{_score_text(record.best)} {_score_text(record.first)} {timing} {trail}"


def _ladder(text: str) -> Ladder:
    rung, highest, tries, latest = text.lower().split()
    ladder = Ladder(number(rung), number(highest), number(tries), Event(latest))
    require(1 <= ladder.rung <= ladder.highest)
    return ladder


def _game_level(name: str) -> GameLevel:
    game, level = name.split(".")
    rules_for(game)
    return game, Level(level)


def _day(name: str) -> date:
    day = date.fromisoformat(name)
    require(day.isoformat() == name)
    return day


class _Group(NamedTuple):
    """How one mapping of `Records` is spelt."""

    field: str
    parse_name: Callable[[str], Any]
    name_text: Callable[[Any], str]
    parse_value: Callable[..., Any]
    value_text: Callable[[Any], str]


_GROUPS = {
    "best": _Group("bests", _game_level, ".".join, _score, _score_text),
    "helped_best": _Group("helped_bests", _game_level, ".".join, _score, _score_text),
    "statistics": _Group("tallies", _game_level, ".".join, _tally, _tally_text),
    "journey": _Group("journey", str, str, _score, _score_text),
    "daily": _Group("days", _day, str, _day_record, _day_record_text),
}


def parse_records(values: Mapping[str, str]) -> tuple[Records, set[str]]:
    """The records in a settings file, and the keys whose values are impossible."""
    fields: dict[str, Any] = {group.field: {} for group in _GROUPS.values()}
    lessons = set()
    impossible = set()
    for key, text in values.items():
        section, _, name = key.partition("/")
        try:
            if group := _GROUPS.get(section):
                require(name)
                value = group.parse_value(*text.lower().split())
                fields[group.field][group.parse_name(name)] = value
            elif key == "sprint/best":
                fields["best_sprint"] = number(text)
            elif key == "climb/ladder":
                fields["ladder"] = _ladder(text)
            elif section == "lessons" and name:
                lessons.add(name)
        except (ValueError, KeyError):
            impossible.add(key)
    return Records(**fields, lessons=frozenset(lessons)), impossible


def with_records(values: Mapping[str, str], old: Records, new: Records) -> dict[str, str]:
    """The values of a file that held `old`, once it holds `new`."""
    result = dict(values)
    for section, group in _GROUPS.items():
        before = getattr(old, group.field)
        after = getattr(new, group.field)
        for name in before.keys() - after.keys():
            del result[f"{section}/{group.name_text(name)}"]
        for name, value in after.items():
            if value is not before.get(name):
                result[f"{section}/{group.name_text(name)}"] = group.value_text(value)
    if new.ladder != old.ladder:
        result["climb/ladder"] = " ".join(map(str, new.ladder))
    if new.best_sprint != old.best_sprint:
        result["sprint/best"] = str(new.best_sprint)
    return result | {f"lessons/{key}": "done" for key in new.lessons - old.lessons}
