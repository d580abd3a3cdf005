"""The settings as a table of strings, safe to share between windows and to kill at any time.

This is the window's side: the changes that wait, and when to save them. `disk.py` saves them.
"""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from lightsout_qt.storage import journal, large_words
from lightsout_qt.storage.disk import Disk
from lightsout_qt.storage.disk import Trouble as Trouble
from lightsout_qt.storage.folder import Folder
from lightsout_qt.storage.ini_text import plain

_FRAME_MS = 8
_RETRY_MS = 2000
_LOCK_WAIT_SECONDS = 0.5
_PAUSES_SECONDS = (0.01, 0.04, 0.1)
"""Between tries, before the player is told. A virus scanner can hold a new file for a moment."""

Merge = Callable[[str | None], str | None]
"""Makes a key's new value from the one on disk. None stands for no value.

It is run again if another window has saved in the meantime.
"""


def default_path() -> Path:
    ini, user = QSettings.Format.IniFormat, QSettings.Scope.UserScope
    return Path(QSettings(ini, user, "lightsout-qt", "lightsout-qt").fileName())


class SettingsFile(QObject):
    troubled = Signal()

    def __init__(self, path: Path, is_valid: Callable[[str, str], bool]) -> None:
        super().__init__()
        self.path = Path(os.path.realpath(path))
        self.troubles: list[tuple[Trouble, Path]] = []
        """What the player has yet to be told, with the file that it concerns."""
        self._folder = Folder(self.path)
        self._disk = Disk(self._folder, is_valid, self._report)
        self._merges: dict[str, list[Merge]] = {}
        """The changes that are not saved yet."""
        self._unsaved: dict[str, str | None] = {}
        """What those come to, given what we last saw on disk."""
        self._failing = False
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.catch_up)
        if not self.sync():
            with suppress(OSError):
                self._disk.catch_up()

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._disk.get(key)

    def group(self, name: str) -> Mapping[str, str]:
        """The keys under `name/` as they are now, without that prefix."""
        prefix = f"{name}/"
        unsaved = {k[len(prefix) :]: v for k, v in self._unsaved.items() if k.startswith(prefix)}
        packed = journal.applied(self._disk.packed_group(name), unsaved)
        return large_words.unpacked_on_demand(self._folder, packed)

    def change(
        self, changes: Mapping[str, str | Merge | None], *, after_frame: bool = False
    ) -> None:
        """Save now, or once the screen is painted, since a slow disk can take longer than a frame.

        What cannot be saved is kept, and goes with the next save.
        """
        for key, change in changes.items():
            if callable(change):
                self._unsaved[key] = _merged(self.get(key), [change])
                self._merges.setdefault(key, []).append(change)
            else:
                self._unsaved[key] = value = change and plain(change)
                self._merges[key] = [_always(value)]
        if not after_frame:
            self.sync()
        elif not self._later.isActive():
            self._later.start(_FRAME_MS)

    def sync(self) -> bool:
        """Bring every window's changes together in the INI file. Returns whether that worked."""
        return (self._disk.is_folded and self._is_in_step()) or self._save(self._disk.commit)

    def catch_up(self) -> None:
        """Exchange changes with other windows, as `sync` does, but leave the journal unfolded."""
        if not self._is_in_step():
            # After a failure there may be scores among the changes, which belong in the INI file.
            self._save(self._disk.commit if self._failing else self._disk.jot)

    def _is_in_step(self) -> bool:
        return not (self._unsaved or self._failing) and self._disk.is_unchanged()

    def _save(self, write: Callable[[journal.Changes], None]) -> bool:
        is_patient = not self._failing
        try:
            self._folder.require_writable()
            with self._folder.locked(_LOCK_WAIT_SECONDS if is_patient else 0):
                for pause in _PAUSES_SECONDS if is_patient else ():
                    with suppress(OSError):
                        return self._merge_and(write)
                    time.sleep(pause)
                return self._merge_and(write)
        except OSError:
            self._wait_to_retry()
            return False

    def _merge_and(self, write: Callable[[journal.Changes], None]) -> bool:
        if self._disk.catch_up():
            self._unsaved = {
                key: _merged(self._disk.get(key), merges) for key, merges in self._merges.items()
            }
        write(self._unsaved)
        self._merges, self._unsaved, self._failing = {}, {}, False
        self._later.stop()
        return True

    def _wait_to_retry(self) -> None:
        was_failing, self._failing = self._failing, True
        if self._unsaved:
            self._later.start(_RETRY_MS)
        if not was_failing:
            self._report(Trouble.UNSAVED, self.path)

    def _report(self, trouble: Trouble, path: Path) -> None:
        self.troubles.append((trouble, path))
        self.troubled.emit()


def _always(value: str | None) -> Merge:
    return lambda _: value


def _merged(value: str | None, merges: list[Merge]) -> str | None:
    for merge in merges:
        value = merge(value)
    return value and plain(value)
