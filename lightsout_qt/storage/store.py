"""All that is kept between launches, as typed values: when it is read, and when it is saved."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.records import Bookmarks, Records
from lightsout_qt.core.puzzle.presets import rules_for
from lightsout_qt.storage import migrations
from lightsout_qt.storage.games import GameSlots
from lightsout_qt.storage.json_files import Json, JsonFiles, require, typed
from lightsout_qt.storage.preferences import HelpShown, Preferences, Remembered, parse_preferences
from lightsout_qt.storage.scores import parse_records, with_records
from lightsout_qt.storage.settings import SettingsFile, copy_aside

FORMAT = 3
_FRAME_MS = 8
_RETRY_MS = 2000
_PAUSES_SECONDS = (0.002, 0.004, 0.008, 0.016, 0.03, 0.06, 0.12, 0.24, 0)
"""Between tries, before the player is told. Another window or a virus scanner may hold the file."""

Fields = TypeVar("Fields", Remembered, HelpShown, Bookmarks)


class Trouble(Enum):
    """What the player must be told about stored data."""

    DAMAGED = auto()
    """The INI file is damaged, and there was nothing to restore it from."""
    RESTORED = auto()
    DAMAGED_DATA = auto()
    DAMAGED_GAME = auto()
    DAMAGED_PUZZLE = auto()
    NEWER = auto()
    UNSAVED = auto()


class Unsaved(Enum):
    """What the player would miss if the window closed now."""

    PROGRESS = auto()
    GAME = auto()
    PUZZLES = auto()
    PREFERENCES = auto()


class Store(QObject):
    """Several windows can share it. What cannot be saved waits in memory, and is tried again."""

    preferences_changed = Signal()
    language_chosen = Signal()
    progress_changed = Signal()
    """Scores or lessons may be different."""
    troubled = Signal()
    saving_resumed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = Path(os.path.realpath(path))
        self.troubles: list[tuple[Trouble, Path]] = []
        """What the player has yet to be told, with the file that it concerns."""
        self.failure: OSError | None = None
        """Why the last save failed, if it did."""
        self.records = Records()
        self.files = JsonFiles(self, Path(f"{self.path}.data"))
        self.games = GameSlots(self.files)
        self._file = SettingsFile(self.path)
        self._last_good = SettingsFile(self.files.folder / "last-good.ini")
        self._stamp: tuple[int, ...] | None = None
        self._contents = _Contents({}, self.path, self.files)
        self._unsaved_wins: list[Callable[[Records], Records]] = []
        self._unsaved_preferences: dict[str, str] = {}
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.save)
        self.files.changed.connect(self._save_after_frame)
        self.files.damaged.connect(self._report_damaged)
        self.refresh()
        # Read once, so that a change in another window cannot restyle this one in mid-game.
        self.preferences = self._contents.preferences
        with suppress(OSError):
            self._write_ini()  # The last good copy must not have to wait for the first win.
        self.save()

    def prefer(self, name: str, value: str | bool) -> None:
        self.preferences = Preferences(**{**self.preferences._asdict(), name: value})
        self._unsaved_preferences[f"preferences/{name}"] = str(value).lower()
        self.save()
        (self.language_chosen if name == "language" else self.preferences_changed).emit()

    def record(self, change: Callable[[Records], Records]) -> None:
        """Change the records. It is done again if another window saves before we do."""
        self.records = change(self.records)
        self._unsaved_wins.append(change)
        self._save_after_frame()

    def reset_scores(self) -> None:
        """Erase the bests and statistics of every level."""
        self.record(lambda records: replace(records, bests={}, tallies={}))
        self.save()
        self.progress_changed.emit()

    def finished_lessons(self) -> list[str]:
        return sorted(self.records.lessons)

    def finish_lesson(self, key: str) -> None:
        self.record(lambda records: replace(records, lessons=records.lessons | {key}))
        self.save()
        self.progress_changed.emit()

    @property
    def has_puzzles(self) -> bool:
        """Whether anything has been drawn in Solve."""
        return bool(self.files.names("puzzles"))

    @property
    def remembered(self) -> Remembered:
        return self.files.read("remembered", _remembered) or Remembered()

    def remember(self, **fields: Any) -> None:
        """Set some fields of `remembered`."""
        self._change("remembered", self.remembered, fields)

    @property
    def bookmarks(self) -> Bookmarks:
        return self.files.read("bookmarks", _bookmarks) or Bookmarks()

    def set_bookmarks(self, bookmarks: Bookmarks) -> None:
        self._change("bookmarks", self.bookmarks, bookmarks._asdict())

    @property
    def help_shown(self) -> HelpShown:
        return self.files.read("help", _help_shown) or HelpShown()

    def note_help(self, **fields: Any) -> None:
        """Set some fields of `help_shown`."""
        self._change("help", self.help_shown, fields)

    @property
    def unsaved(self) -> list[Unsaved]:
        waiting = {
            Unsaved.PROGRESS: self._unsaved_wins,
            Unsaved.GAME: self.games.has_unsaved,
            Unsaved.PUZZLES: self.files.unsaved_names("puzzles"),
            Unsaved.PREFERENCES: self._unsaved_preferences,
        }
        return [kind for kind in Unsaved if waiting[kind]]

    def refresh(self) -> None:
        """Take in the scores that other windows have saved."""
        with suppress(OSError):
            self._read_if_changed()

    def save(self) -> bool:
        """Save now whatever is waiting for the frame. Returns whether all is saved."""
        was_failing = self.failure is not None
        is_patient = not (was_failing or self._file.is_read_only)
        for pause in _PAUSES_SECONDS if is_patient else (0,):
            try:
                self._write()
            except OSError as error:
                self.failure = error
                time.sleep(pause)
            else:
                self.failure = None
                self._later.stop()
                if was_failing:
                    self.troubles[:] = (t for t in self.troubles if t[0] is not Trouble.UNSAVED)
                    self.saving_resumed.emit()
                return True
        self._later.start(_RETRY_MS)
        if not was_failing:
            self._report(Trouble.UNSAVED, self.path)
        return False

    def _change(self, name: str, old: Fields, fields: Json) -> None:
        if news := {
            field: value for field, value in fields.items() if getattr(old, field) != value
        }:
            self.files.update(name, lambda data: (data or {}) | news)

    def _save_after_frame(self) -> None:
        """A slow disk can take longer than a frame."""
        if not self._later.isActive():
            self._later.start(_FRAME_MS)

    def _read_if_changed(self) -> None:
        if (stamp := self._file.stamp()) != self._stamp:
            found, has_bad_lines = self._file.read()
            # A crash can leave an empty file, which differs from a new one only by having a copy.
            is_emptied = bool(stamp and not found and self._last_good.path.exists())
            self._contents = _Contents(
                found, self.path, self.files, is_damaged=has_bad_lines or is_emptied
            )
            if self._contents.trouble is Trouble.DAMAGED:
                self._contents.restore(self._last_good)
            self._stamp, self.records = stamp, self._contents.records
            for change in self._unsaved_wins:
                self.records = change(self.records)

    def _write(self) -> None:
        has_news = bool(self._unsaved_wins or self._unsaved_preferences)
        try:
            # Scores come first, so that a kill cannot clear a won game's slot and lose its score.
            if has_news or self._contents.needs_rewriting or self._stamp is None:
                self._write_ini()
        finally:
            # Games wait for the scores and for a migration. Puzzles depend on neither.
            if self._unsaved_wins or self._contents.has_moved_values:
                self.files.save_group("puzzles")
            else:
                self.files.save()

    def _write_ini(self) -> None:
        with self._file.locked():
            self._read_if_changed()
            self._merge_into_ini()
            with suppress(OSError):  # The scores are saved, whatever becomes of their copy.
                self._file.copy_to(self._last_good.path)

    def _merge_into_ini(self) -> None:
        contents = self._contents
        values = with_records(contents.values, contents.records, self.records)
        values |= self._unsaved_preferences
        if contents.has_moved_values:
            self.files.save()
        if contents.is_older:
            copy_aside(self.path, f"format-{contents.format}")
        notice = (contents.trouble, copy_aside(self.path)) if contents.trouble else None
        if notice or values != contents.found:
            self._file.write(contents.found, values)
        if contents.has_moved_values:
            migrations.remove_side_files(self.path)
        contents.mark_written(values, self.records)
        self._stamp = self._file.stamp()
        self._unsaved_wins = []
        self._unsaved_preferences = {}
        if notice:
            self._report(*notice)

    def _report_damaged(self, name: str, copy: Path) -> None:
        kinds = {"games": Trouble.DAMAGED_GAME, "puzzles": Trouble.DAMAGED_PUZZLE}
        self._report(kinds.get(name.partition("/")[0], Trouble.DAMAGED_DATA), copy)

    def _report(self, trouble: Trouble, path: Path) -> None:
        self.troubles.append((trouble, path))
        self.troubled.emit()


class _Contents:
    """What the INI file amounts to, once it is migrated and checked."""

    def __init__(
        self, found: dict[str, str], path: Path, files: JsonFiles, *, is_damaged: bool = False
    ) -> None:
        self.found = found
        values = {key.lower(): text for key, text in found.items()}
        stated = values.get("format", "1" if values else str(FORMAT))
        is_stated = bool(re.fullmatch("[1-9][0-9]{0,8}", stated))
        self.format = int(stated) if is_stated else FORMAT
        self.is_older, is_newer = self.format < FORMAT, self.format > FORMAT
        is_damaged |= not is_stated
        self.has_moved_values = False
        if not is_newer:
            self.has_moved_values = any(k.split("/")[0] in migrations.MOVED_GROUPS for k in values)
            values, has_bad_values = migrations.upgrade(values, path, files)
            is_damaged |= has_bad_values
        self.records, bad_scores = parse_records(values)
        self.preferences, bad_preferences = parse_preferences(values)
        self.trouble = Trouble.DAMAGED if is_damaged else None
        if is_newer:
            # What looks wrong to us may be right for a newer version, so it stays.
            if values.get("format_seen") != stated and not is_damaged:
                self.trouble = Trouble.NEWER
            self.values = values | {"format_seen": stated}
        else:
            if bad := bad_scores | bad_preferences:
                self.trouble = Trouble.DAMAGED
            # Without `format_seen`, an earlier release copies the file aside at its next visit.
            kept = values.keys() - bad - {"format_seen"}
            self.values = {key: values[key] for key in kept} | {"format": str(FORMAT)}
        self.needs_rewriting = bool(self.trouble) or self.values != found

    def restore(self, last_good: SettingsFile) -> None:
        """Take from the last good copy whatever could not be read."""
        # These are the scraps of lines that zero bytes or a stray quote have garbled.
        scraps = {key for key, text in self.values.items() if re.search('[\0\n"]', key + text)}
        self.values = {key: self.values[key] for key in self.values.keys() - scraps}
        with suppress(OSError):
            copied, is_damaged = last_good.read()
            if copied.keys() - {"format"} and not is_damaged:
                self.trouble = Trouble.RESTORED
                self.values = {key.lower(): text for key, text in copied.items()} | self.values
        self.records, _ = parse_records(self.values)
        self.preferences, _ = parse_preferences(self.values)

    def mark_written(self, values: dict[str, str], records: Records) -> None:
        self.found = self.values = values
        self.records = records
        self.trouble = None
        self.is_older = self.has_moved_values = self.needs_rewriting = False


def _fields(kind: type[Fields], data: Json) -> Fields:
    defaults = kind._field_defaults
    return kind(**{n: typed(data[n], type(defaults[n])) for n in defaults.keys() & data.keys()})


def _remembered(data: Json) -> Remembered:
    remembered = _fields(Remembered, data)
    bytes.fromhex(remembered.geometry)
    rules_for(remembered.custom_game or "classic")
    for rows in remembered.lesson_runs.values():
        require(all(typed(each, int) >= 0 for row in rows for each in row))
    return remembered


def _bookmarks(data: Json) -> Bookmarks:
    bookmarks = _fields(Bookmarks, data)
    require(re.fullmatch(r"[\w-]*", bookmarks.slot) and bookmarks.last_rules)
    return bookmarks._replace(levels={game: Level(each) for game, each in bookmarks.levels.items()})


def _help_shown(data: Json) -> HelpShown:
    shown = _fields(HelpShown, data)
    require(all(len(pair) == 2 for pair in shown.copied))
    return shown
