"""Migration of settings files of formats 1 and 2, which kept everything in the INI file.

Scores are respelt, and the rest moves to the JSON files. What makes no sense is reported as
damage. The tables here are format 1's own, and must never be retuned. Format 4 only adds
keys to format 3, so a file of format 3 passes through unchanged.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any
from zlib import crc32

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.formats.codes import decode
from lightsout_qt.core.puzzle.presets import CLASSIC, rules_for
from lightsout_qt.core.solver import solve
from lightsout_qt.storage.games import GameSlots, SavedGame
from lightsout_qt.storage.json_files import Json, JsonFiles, require
from lightsout_qt.storage.scores import number

_MOVED_GROUPS = ("games", "help", "invited", "levels", "session", "checksum")
"""What formats 1 and 2 kept in the INI file, and later ones do not."""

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
    for level, minimum in zip(("easy", "medium", "hard", "expert"), minima, strict=True)
}
_DAILY_MINIMA = (4, 5, 7, 8, 10, 11, 13)
_SIDE_FILE = r"(journal|large|draft)-[0-9a-f]{8,}.*"


def upgrade(found: Mapping[str, str], path: Path, files: JsonFiles) -> tuple[dict[str, str], bool]:
    """The values for the INI file, and whether any were damaged. The rest are put in `files`."""
    values = _with_side_files(found, path)
    for key, text in values.items():
        with suppress(ValueError):
            values[key] = _format_1_score(key, text)
    moved = {key: values.pop(key) for key in list(values) if key.split("/")[0] in _MOVED_GROUPS}
    damaged = False
    for key in moved:
        try:
            _move(key, moved, files)
        except (ValueError, KeyError):
            damaged = True
    return values, damaged


def remove_side_files(path: Path) -> None:
    """Delete format 2's journal, large words and drafts, once all that they held is saved."""
    with suppress(OSError):
        for file in path.parent.iterdir():
            if re.fullmatch(rf"{re.escape(path.name)}\.{_SIDE_FILE}", file.name):
                file.unlink()


def _with_side_files(found: Mapping[str, str], path: Path) -> dict[str, str]:
    """Format 2 kept the latest presses in a journal, and each huge word in a file of its own."""
    values = dict(found)

    def side_file(suffix: str) -> str:
        with suppress(FileNotFoundError):
            if re.fullmatch(r"\w+-[0-9a-f]+", suffix):
                return Path(f"{path}.{suffix}").read_text("utf-8", "replace")
        return ""

    *lines, _cut_short = side_file(f"journal-{values.get('checksum')}").split("\n")
    for key, equals, text in (line.partition("=") for line in lines if line.isprintable()):
        if equals:
            values[key] = text
        else:
            values.pop(key, None)
    large = re.compile("large-[0-9a-f]{32}")
    return {k: large.sub(lambda match: side_file(match[0]), text) for k, text in values.items()}


def _format_1_score(key: str, text: str) -> str:
    """A score of format 1 as it is spelt now. Raises ValueError for any other value."""
    group, _, name = key.partition("/")
    words = text.lower().split()
    if group == "statistics":
        won, perfect, extra = map(number, words)
        # The order of the games was not kept, so a run is known only if all were perfect.
        if won == perfect:
            return f"{won} {perfect} {extra} {won} {won}"
        return f"{won} {perfect} {extra} 0 {min(1, perfect)}"
    require(group in ("best", "journey", "daily"))
    require(words and words[1:] in ([], ["helped"]))
    minimum = _LEVEL_MINIMA.get(name)
    if group == "journey":
        board = decode(name)
        require(board.rules == CLASSIC)
        minimum = solve(board).minimum
        require(minimum)
    elif group == "daily":
        minimum = _DAILY_MINIMA[date.fromisoformat(name).weekday()]
    score = f"{words[0]} {minimum or '-'} {'helped' if words[1:] else 'unaided'} -"
    # Only a day's best win was kept, and a day could be begun only on its date.
    return f"{score} {score} on-time -" if group == "daily" else score


def _move(key: str, moved: Mapping[str, str], files: JsonFiles) -> None:
    """Put one of the `moved` values into the JSON file that holds it now."""
    text = moved[key]
    match key.split("/", 1):
        case "games", slot:
            require(re.fullmatch(r"[\w-]+", slot))
            GameSlots(files).put(slot, _saved_game(text.lower().split()))
        case "session", "drawing":
            require(text)
            # A read-only file is migrated at every launch, and the puzzle may have been edited.
            if not files.exists(puzzle := f"puzzles/{_checksum(text)}"):
                files.write(puzzle, _puzzle(text, moved.get("session/desk", "")))
        case "session", name:
            _move_session_value(name, text, files)
        case "levels", game:
            level = {game: Level(text).value}
            _change_field(files, "bookmarks", "levels", lambda old: (old or {}) | level)
        case "invited", name:
            _extend_field(files, "remembered", "invited", [name])
        case "help", "shown":
            _extend_field(files, "help", "solved", text.split())
        case "help", "copied":
            pairs = [list(pair.partition(":")[::2]) for pair in text.split()]
            _extend_field(files, "help", "copied", pairs)


def _move_session_value(name: str, text: str, files: JsonFiles) -> None:
    match name:
        case "slot" | "journey":
            files.merge("bookmarks", {name: text})
        case "game":
            rules_for(text)
            files.merge("bookmarks", {"game": text})
        case "custom":
            rules_for(text)
            files.merge("remembered", {"custom_game": text})
        case "geometry":
            files.merge("remembered", {"geometry": bytes.fromhex(text).hex()})
        case "lessons_offered":
            files.merge("remembered", {"has_pressed": True})
        case "has_won" | "marking":
            files.merge("remembered", {name: text != "false"})


def _change_field(files: JsonFiles, name: str, field: str, change: Callable[[Any], object]) -> None:
    def change_file(data: Json | None) -> Json:
        data = data or {}
        return data | {field: change(data.get(field))}

    files.update(name, change_file)


def _extend_field(files: JsonFiles, name: str, field: str, items: Sequence[object]) -> None:
    _change_field(files, name, field, lambda old: [*(old or ()), *items])


def _saved_game(words: list[str]) -> SavedGame:
    """The game that an old file spelt in these words."""
    if len(words) == 8:  # Format 1 kept no seed, notes or time.
        kind, name, code, *middle, pressed, undone = words
        detail = {"level": f"{name}:{crc32(code.encode()):x}", "daily": f"{name}:on-time"}
        touch = "untouched" if pressed == undone == "-" else "touched"
        words = [kind, detail.get(kind, name), code, *middle, touch, pressed, undone, "-", "-"]
    kind, details, code, minimum, proof, help_, touch, pressed, undone, notes, time = words
    first, _, second = details.partition(":")
    mode: Json = {"kind": kind}
    if kind == "level":
        mode |= {"level": first, "seed": int(second, 16)}
    elif kind == "daily":
        mode |= {"day": first, "on_time": second == "on-time"}
    elif kind == "shared":
        mode["drawn"] = first == "drawn"
    return SavedGame(
        mode=mode,
        code=code,
        minimum=number(minimum),
        proven=proof == "proven",
        helped=help_ != "unaided",
        touched=touch == "touched",
        presses=_cells(pressed),
        undone=_cells(undone),
        pencil=_cells(notes),
        milliseconds=None if time == "-" else number(time),
    )


def _puzzle(code: str, desk: str) -> Json:
    """The drawing of Solve. The words of `desk` count only if they belong to that code."""
    with suppress(ValueError):
        checksum, tool, chosen, lamps, before, earlier, ticked = desk.split()
        require(checksum == _checksum(code))
        return {
            "code": code,
            "lamps": list(map(int, lamps)),
            "tool": tool,
            "chosen": None if chosen == "-" else number(chosen),
            "before": None if before == "-" else list(map(int, before)),
            "earlier": _cells(earlier),
            "ticked": _cells(ticked),
        }
    return {"code": code}


def _cells(text: str) -> list[int]:
    return [] if text == "-" else list(map(number, text.split(".")))


def _checksum(code: str) -> str:
    return f"{crc32(code.lower().encode()):08x}"
