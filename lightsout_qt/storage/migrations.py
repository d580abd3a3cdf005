"""Takes in what releases of formats 1 and 2 have stored.

Each value is judged by its own shape, not by the file's format number, because an earlier release
that is run again writes its own shapes into a newer file. What makes no sense is left where it is,
to be reported as damage. The tables here are format 1's own, and must never be retuned.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from zlib import crc32

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.formats.codes import decode
from lightsout_qt.core.modes.records import Records, Tally
from lightsout_qt.core.puzzle.presets import CLASSIC, rules_for
from lightsout_qt.core.solver import solve
from lightsout_qt.storage.games import LEFT_SLOT, GameSlots, SavedGame
from lightsout_qt.storage.json_files import Json, JsonFiles, require
from lightsout_qt.storage.scores import number, parse_records, with_records
from lightsout_qt.storage.settings import SettingsFile

MOVED_GROUPS = ("games", "help", "invited", "levels", "session", "checksum")
"""What formats 1 and 2 kept in the INI file, and format 3 does not."""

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
    damaged = False
    old_scores = {}
    for key, text in values.items():
        with suppress(ValueError):
            old_scores[key] = _format_1_score(key, text)
    values |= old_scores
    if old_scores and "format_seen" in values:
        values = _with_overwritten_scores(values, old_scores, path)
    moved = {key: values.pop(key) for key in list(values) if key.split("/")[0] in MOVED_GROUPS}
    for key, text in moved.items():
        try:
            _move(key, text, moved, files)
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
    (group, _, name) = key.partition("/")
    words = text.lower().split()
    if group == "statistics":
        won, perfect, extra = map(number, words)
        # The order of the games was not kept, so a run is known only if all were perfect.
        run, longest = (won, won) if won == perfect else (0, min(1, perfect))
        return f"{won} {perfect} {extra} {run} {longest}"
    require(group in ("best", "journey", "daily") and words and words[1:] in ([], ["helped"]))
    minimum = _LEVEL_MINIMA.get(name)
    if group == "journey":
        require((board := decode(name)).rules == CLASSIC)
        require(minimum := solve(board).minimum)
    elif group == "daily":
        minimum = _DAILY_MINIMA[date.fromisoformat(name).weekday()]
    score = f"{words[0]} {minimum or '-'} {'helped' if words[1:] else 'unaided'} -"
    # Only a day's best win was kept, and a day could be begun only on its date.
    return f"{score} {score} on-time -" if group == "daily" else score


def _with_overwritten_scores(
    values: dict[str, str], visit: Mapping[str, str], path: Path
) -> dict[str, str]:
    """Format 1's release cannot read our scores, and writes its wins over them.

    It first copies the file aside, so what it overwrote is in the newest copy.
    """
    ours = re.compile(rf"{re.escape(path.name)}\.\d+\.bak")
    copies = [file for file in path.parent.iterdir() if ours.fullmatch(file.name)]
    if not copies:
        return values
    copied, _ = SettingsFile(max(copies, key=lambda file: file.stat().st_mtime_ns)).read()
    (old, _), (new, _) = parse_records(copied), parse_records(visit)
    merged = replace(
        Records(),
        bests={name: score.or_better(old.bests.get(name)) for name, score in new.bests.items()},
        journey={code: each.or_better(old.journey.get(code)) for code, each in new.journey.items()},
        days={day: record.after(old.days.get(day)) for day, record in new.days.items()},
        tallies={n: old.tallies.get(n, Tally()).followed_by(t) for n, t in new.tallies.items()},
    )
    return with_records(values, Records(), merged)


def _move(key: str, text: str, moved: Mapping[str, str], files: JsonFiles) -> None:
    def merge(file: str, **fields: object) -> None:
        files.update(file, lambda data: (data or {}) | fields)

    def extend(file: str, field: str, items: list[str] | list[list[str]]) -> None:
        files.update(file, lambda d: (d or {}) | {field: [*(d or {}).get(field, ()), *items]})

    match key.split("/", 1):
        case "games", slot:
            require(re.fullmatch(r"[\w-]+", slot))
            _move_game(slot, _saved_game(text.lower().split()), GameSlots(files))
        case "session", "drawing":
            require(text)
            # A read-only file is migrated at every launch, and the puzzle may have been edited.
            if not files.exists(puzzle := f"puzzles/{_checksum(text)}"):
                files.write(puzzle, _puzzle(text, moved.get("session/desk", "")))
        case "session", "slot" | "journey" as name:
            merge("bookmarks", **{name: text})
        case "session", "game":
            rules_for(text)
            merge("bookmarks", game=text)
        case "levels", game:
            level = {game: Level(text).value}
            files.update(
                "bookmarks", lambda d: (d or {}) | {"levels": (d or {}).get("levels", {}) | level}
            )
        case "session", "custom":
            rules_for(text)
            merge("remembered", custom_game=text)
        case "session", "geometry":
            merge("remembered", geometry=bytes.fromhex(text).hex())
        case "session", "lessons_offered":
            merge("remembered", has_pressed=True)
        case "session", "has_won" | "marking" as name:
            merge("remembered", **{name: text != "false"})
        case "invited", name:
            extend("remembered", "invited", [name])
        case "help", "shown":
            extend("help", "solved", text.split())
        case "help", "copied":
            extend("help", "copied", [list(pair.partition(":")[::2]) for pair in text.split()])


def _move_game(slot: str, saved: SavedGame, slots: GameSlots) -> None:
    """After a visit to an earlier release, the slot may hold a game of ours as well."""
    ours = slots.get(slot)
    if ours and ours.begun and not saved.begun:
        return
    if ours and ours.presses and ours.code != saved.code:
        slots.put(LEFT_SLOT, ours)
    slots.put(slot, saved)


def _saved_game(words: list[str]) -> SavedGame:
    if len(words) == 8:  # Format 1 kept no seed, marks or time.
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
    flags = proof == "proven", help_ != "unaided", touch == "touched"
    cells = _cells(pressed), _cells(undone), _cells(notes)
    return SavedGame(
        mode, code, number(minimum), *flags, *cells, None if time == "-" else number(time)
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
