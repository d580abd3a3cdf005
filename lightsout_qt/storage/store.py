"""The store: all that is kept between launches, and when it is read and saved.

Scores and preferences are in the INI file, and the rest is in JSON files. Several windows may share
both, so a window never saves its own copy of the scores. It keeps each unsaved win as a function
from records to records. A save takes the file's lock, reads what other windows have saved, applies
the wins to that, and writes the result. If the save fails, the wins go on waiting in memory, and
it is tried again.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from lightsout_qt.core.modes.records import Bookmarks, Records
from lightsout_qt.storage.games import GameSlots
from lightsout_qt.storage.ini_contents import IniContents
from lightsout_qt.storage.json_files import Json, JsonFiles
from lightsout_qt.storage.preferences import Preferences
from lightsout_qt.storage.remembered import (
    HelpShown,
    Remembered,
    parse_bookmarks,
    parse_help_shown,
    parse_remembered,
)
from lightsout_qt.storage.scores import with_records
from lightsout_qt.storage.settings import SettingsFile, copy_aside
from lightsout_qt.storage.troubles import Trouble, Unsaved

_FRAME_MS = 8
"""How long a change waits to be saved, so that its frame is painted first."""
_RETRY_MS = 2000
"""Between tries, once the player has been told that saving fails."""
_PAUSES_SECONDS = (0.002, 0.004, 0.008, 0.016, 0.03, 0.06, 0.12, 0.24, 0)
"""Between tries, before the player is told. Another window or a virus scanner may hold the file."""


class Store(QObject):
    """One window's access to the stored scores, preferences, games and puzzles."""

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
        self._contents = IniContents({}, self.path, self.files)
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
        """Set one of the preferences, and save it at once."""
        self.preferences = Preferences(**{**self.preferences._asdict(), name: value})
        self._unsaved_preferences[f"preferences/{name}"] = str(value).lower()
        self.save()
        if name == "language":
            self.language_chosen.emit()
        else:
            self.preferences_changed.emit()

    def record(self, change: Callable[[Records], Records]) -> None:
        """Change the records. It is done again if another window saves before we do."""
        self.records = change(self.records)
        self._unsaved_wins.append(change)
        self._save_after_frame()

    def reset_scores(self) -> None:
        """Erase the bests and statistics of every level."""
        self.record(lambda records: replace(records, bests={}, helped_bests={}, tallies={}))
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
        return self.files.read("remembered", parse_remembered) or Remembered()

    def remember(self, **fields: Any) -> None:
        """Set some fields of `remembered`."""
        self._change("remembered", self.remembered, fields)

    @property
    def bookmarks(self) -> Bookmarks:
        return self.files.read("bookmarks", parse_bookmarks) or Bookmarks()

    def set_bookmarks(self, bookmarks: Bookmarks) -> None:
        self._change("bookmarks", self.bookmarks, bookmarks._asdict())

    @property
    def help_shown(self) -> HelpShown:
        return self.files.read("help", parse_help_shown) or HelpShown()

    def note_help(self, **fields: Any) -> None:
        """Set some fields of `help_shown`."""
        self._change("help", self.help_shown, fields)

    @property
    def unsaved(self) -> list[Unsaved]:
        """The kinds of change that wait to be saved."""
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

    def refresh_progress(self) -> None:
        """Refresh, and have all that shows progress look again, as a new day also needs."""
        self.refresh()
        self.progress_changed.emit()

    def save(self) -> bool:
        """Save now whatever is waiting for the frame. Returns whether all is saved."""
        was_failing = self.failure is not None
        is_hopeless = was_failing or self._file.is_read_only
        pauses = (0,) if is_hopeless else _PAUSES_SECONDS
        for pause in pauses:
            try:
                self._write()
            except OSError as error:
                self.failure = error
                time.sleep(pause)
            else:
                self.failure = None
                self._later.stop()
                if was_failing:
                    with suppress(ValueError):  # The player may have been told already.
                        self.troubles.remove((Trouble.UNSAVED, self.path))
                    self.saving_resumed.emit()
                return True
        self._later.start(_RETRY_MS)
        if not was_failing:
            self._report(Trouble.UNSAVED, self.path)
        return False

    def _change(self, name: str, old: object, fields: Json) -> None:
        """Save only the fields that differ, since another window may have changed the others."""
        news = {field: value for field, value in fields.items() if getattr(old, field) != value}
        if news:
            self.files.merge(name, news)

    def _save_after_frame(self) -> None:
        if not self._later.isActive():
            self._later.start(_FRAME_MS)

    def _read_if_changed(self) -> None:
        if (stamp := self._file.stamp()) != self._stamp:
            found, has_bad_lines = self._file.read()
            # A crash can leave an empty file, which differs from a new one only by having a copy.
            is_emptied = bool(stamp and not found and self._last_good.path.exists())
            self._contents = IniContents(
                found, self.path, self.files, is_damaged=has_bad_lines or is_emptied
            )
            if self._contents.trouble is Trouble.DAMAGED:
                self._contents.restore(self._last_good)
            self._stamp = stamp
            self.records = self._contents.records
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
            if self._unsaved_wins or self._contents.is_older:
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
        if contents.is_older:
            self.files.save()  # What has moved out of the INI file must be safe before it goes.
            copy_aside(self.path, f"format-{contents.format}")
        notice = (contents.trouble, copy_aside(self.path)) if contents.trouble else None
        if notice or values != contents.found:
            self._file.write(contents.found, values)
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
