"""The settings file as a table of strings, safe to share between windows and to kill at any time.

QSettings works on a fresh draft that then replaces the file. On the file itself it would answer
from a stale cache, hold on to failed writes, and wait half a minute for a leftover lock.
"""

import glob
import os
import shutil
import stat
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QSettings, QTimer, Signal

from lightsout_qt.storage.ini_text import plain, sound_lines
from lightsout_qt.storage.migrations import FORMAT

_MAX_BYTES = 32_000_000
_STALE_LOCK_MS = 200
_LOCK_WAIT_SECONDS = 0.5
_FRAME_MS = 8
_RETRY_MS = 2000

Merge = Callable[[str | None], str | None]
"""Makes a key's new value from the one on disk. None stands for no value."""


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNSAVED = auto()


def default_path() -> Path:
    ini, user = QSettings.Format.IniFormat, QSettings.Scope.UserScope
    return Path(QSettings(ini, user, "lightsout-qt", "lightsout-qt").fileName())


class SettingsFile(QObject):
    troubled = Signal()

    def __init__(self, path: Path, is_valid: Callable[[str, str], bool]) -> None:
        super().__init__()
        self.path = Path(os.path.realpath(path))
        self._values: dict[str, str] = {}
        self.troubles: list[tuple[Trouble, Path]] = []
        """What the player has yet to be told, with the file that it concerns."""
        self._is_valid = is_valid
        self._unsaved: dict[str, list[Merge]] = {}
        self._failing = False
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.sync)
        if not self.sync():
            self._values = self._valid(self._read_in_place())

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def group(self, name: str) -> Mapping[str, str]:
        """The keys under `name/`, without that prefix."""
        prefix = f"{name}/"
        return {k.removeprefix(prefix): v for k, v in self._values.items() if k.startswith(prefix)}

    def change(
        self, changes: Mapping[str, str | Merge | None], *, after_frame: bool = False
    ) -> None:
        """Save now, or once the screen is painted, since a slow disk can take longer than a frame.

        What cannot be saved is kept, and goes with the next save.
        """
        for key, change in changes.items():
            if callable(change):
                self._unsaved.setdefault(key, []).append(change)
            else:
                self._unsaved[key] = [_always(change)]
            _merge_into(self._values, key, self._unsaved[key][-1:])
        if not after_frame:
            self.sync()
        elif not self._later.isActive():
            self._later.start(_FRAME_MS)

    def sync(self) -> bool:
        """Merge our changes with those of other windows. Returns whether that worked."""
        try:
            with self._locked(), self._draft() as draft:
                self._values = self._save_through(draft)
        except OSError:
            if not self._failing:
                self._report(Trouble.UNSAVED, self.path)
            self._failing = True
            if self._unsaved:
                self._later.start(_RETRY_MS)
            return False
        self._unsaved.clear()
        self._failing = False
        self._later.stop()
        return True

    def _save_through(self, draft: Path) -> dict[str, str]:
        text, damaged = self._sound_text()
        draft.write_bytes(text)
        settings = QSettings(str(draft), QSettings.Format.IniFormat)
        found = _strings(settings)
        values = self._valid(found)
        version = values.get("format", str(FORMAT))
        newer = int(version) > FORMAT
        trouble = None
        if newer and values.get("format_seen") != version:
            trouble, values["format_seen"] = Trouble.NEWER, version
        elif damaged or (not newer and len(values) < len(found)):
            trouble = Trouble.DAMAGED
        # What looks wrong to us may be right for a newer version, so there it stays.
        foreign = found.keys() - values.keys() if newer else set()
        for key, merges in self._unsaved.items():
            _merge_into(values, key, merges)
        values["format"] = version
        changed = {key for key, _ in found.items() ^ values.items()} - (foreign - values.keys())
        for typed in settings.allKeys():
            if plain(typed) in changed:
                settings.remove(typed)
        for key in changed & values.keys():
            settings.setValue(key, values[key])
        settings.sync()
        if settings.status() == QSettings.Status.AccessError:
            raise OSError("The draft could not be written.")
        if trouble or values != found:
            self._replace_with(draft, trouble)
        return values

    def _sound_text(self) -> tuple[bytes, bool]:
        if not self.path.exists():
            return b"", False
        mode = self.path.stat().st_mode
        if not (stat.S_ISREG(mode) and mode & stat.S_IWUSR and os.access(self.path, os.W_OK)):
            raise PermissionError(self.path)
        with self.path.open("rb") as file:
            data = file.read(_MAX_BYTES)
        text, damaged = sound_lines(data)
        return text, damaged or len(data) == _MAX_BYTES

    def _replace_with(self, draft: Path, trouble: Trouble | None) -> None:
        if self.path.exists():
            shutil.copymode(self.path, draft)
        if trouble:
            copies = (Path(f"{self.path}.{number}.bak") for number in count(1))
            copy = next(path for path in copies if not path.exists())
            try:
                shutil.copyfile(self.path, copy)
                draft.replace(self.path)
            except OSError:
                copy.unlink(missing_ok=True)
                raise
            self._report(trouble, copy)
        else:
            draft.replace(self.path)

    def _read_in_place(self) -> dict[str, str]:
        """For when nothing can be written beside the file: try elsewhere, then do without."""
        import tempfile

        if not os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file raises in a closed folder)
            return {}
        with suppress(OSError), tempfile.TemporaryDirectory() as folder:
            with self.path.open("rb") as file:
                (draft := Path(folder, "draft")).write_bytes(sound_lines(file.read(_MAX_BYTES))[0])
            return _strings(QSettings(str(draft), QSettings.Format.IniFormat))
        return _strings(QSettings(str(self.path), QSettings.Format.IniFormat))

    def _valid(self, found: dict[str, str]) -> dict[str, str]:
        return {
            key: value
            for key, value in found.items()
            if self._values.get(key) == value or self._is_valid(key, value)
        }

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self.path}.lock")
        # Qt never takes a lock from a live process, however short this is.
        lock.setStaleLockTime(_STALE_LOCK_MS)
        deadline = time.monotonic() + (0 if self._failing else _LOCK_WAIT_SECONDS)
        while not lock.tryLock(0):
            if lock.error() != QLockFile.LockError.LockFailedError or time.monotonic() > deadline:
                raise OSError("The lock could not be taken.")
            time.sleep(0.002)
        try:
            yield
        finally:
            lock.unlock()

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        prefix = f"{self.path.name}.draft-"
        try:
            yield self.path.with_name(prefix + os.urandom(6).hex())
        finally:  # This also sweeps up after a window that was killed.
            for leftover in self.path.parent.glob(f"{glob.escape(prefix)}*"):
                with suppress(OSError):
                    leftover.unlink()

    def _report(self, trouble: Trouble, path: Path) -> None:
        self.troubles.append((trouble, path))
        self.troubled.emit()


def _always(value: str | None) -> Merge:
    return lambda _: value and plain(value)


def _merge_into(values: dict[str, str], key: str, merges: list[Merge]) -> None:
    value = values.pop(key, None)
    for merge in merges:
        value = merge(value)
    if value is not None:
        values[key] = value


def _strings(settings: QSettings) -> dict[str, str]:
    return {plain(key): plain(str(settings.value(key))) for key in settings.allKeys()}
