"""The INI file as a table of strings, read and written by QSettings. Failures raise OSError."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile, QSettings, QSysInfo

_STALE_LOCK_MS = 200
"""The age at which a lock from another machine counts as left over. A save takes far less."""
_LOCK_ERRORS = {
    QLockFile.LockError.LockFailedError: errno.EAGAIN,
    QLockFile.LockError.PermissionError: errno.EACCES,
}


def default_path() -> Path:
    """Where the player's settings file is, unless the command line names another."""
    ini = QSettings.Format.IniFormat
    user = QSettings.Scope.UserScope
    return Path(QSettings(ini, user, "lightsout-qt", "lightsout-qt").fileName())


class SettingsFile:
    """An INI file. Each call makes a fresh QSettings, since an error would stick to an old one."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def stamp(self) -> tuple[int, ...]:
        """A value that changes whenever the file is written."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return ()
        if not (stat.S_ISREG(status.st_mode) and os.access(self.path, os.R_OK)):
            raise PermissionError(errno.EACCES, "", self.path)
        return status.st_ino, status.st_mtime_ns, status.st_size

    @property
    def is_read_only(self) -> bool:
        """Whether the file is write-protected. It could be replaced, but that is not wanted."""
        try:
            return not (self.path.stat().st_mode & stat.S_IWUSR and os.access(self.path, os.W_OK))
        except OSError:
            return False

    def read(self) -> tuple[dict[str, str], bool]:
        """The values, and whether any line could not be read."""
        before = self.stamp()
        settings = self._open()
        if self.stamp() != before:
            # Another window saved in mid-read. QSettings may have cached the old values under the
            # new file's time, and only another time makes it read again.
            os.utime(self.path, (time.time(),) * 2)
        values = {key: str(settings.value(key)) for key in settings.allKeys()}
        has_bad_lines = settings.status() == QSettings.Status.FormatError
        return values, has_bad_lines or bool(before and _is_garbled(self.path.read_bytes()))

    def copy_to(self, copy: Path) -> None:
        """Bring a copy of the file up to date."""
        data = self.path.read_bytes()
        if not (copy.exists() and copy.read_bytes() == data):
            copy.parent.mkdir(0o700, exist_ok=True)
            write_whole(copy, data)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other windows from saving. QSettings alone would let the last one win."""
        if self.is_read_only:
            raise PermissionError(errno.EACCES, "", self.path)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with _lock(f"{self.path}.saving"):
            # QSettings would wait half a minute for a leftover lock of its own, so clear it.
            with _lock(f"{self.path}.lock"):
                pass
            yield

    def write(self, old: Mapping[str, str], new: Mapping[str, str]) -> None:
        """Turn the values `old`, which the file holds, into `new`."""
        changed: dict[str, object] = {k: value for k, value in new.items() if old.get(k) != value}
        self._require_room(len(str(changed)))
        before = self.stamp()
        settings = self._open()
        # Removing one key would take a group of that name along, and some keys cannot be removed.
        if not changed or old.keys() - new.keys():
            changed = {key: settings.value(key) for key in new} | changed
            settings.clear()
        for key, value in changed.items():
            settings.setValue(key, value)
        settings.sync()
        # The status cannot tell: after a bad line it stays at FormatError.
        if self.stamp() == before:
            raise OSError(errno.EIO, "", self.path)

    def _require_room(self, growth: int) -> None:
        """QSettings holds on to a failed write, and would later lay it over another window's."""
        size = growth + (self.path.stat().st_size if self.path.exists() else 0)
        trial = QSaveFile(str(self.path))
        if not (
            trial.open(QIODevice.OpenModeFlag.WriteOnly)
            and trial.write(bytes(size)) == size
            and trial.flush()
        ):
            raise OSError(errno.EIO, trial.errorString(), self.path)

    def _open(self) -> QSettings:
        return QSettings(str(self.path), QSettings.Format.IniFormat)


def copy_aside(path: Path, label: str = "") -> Path:
    """Copy a file to `NAME.label.bak` or `NAME.1.bak`, unless that very copy is there already."""
    data = path.read_bytes()
    for number in count(1):
        name = label if label and number == 1 else f"{label}.{number}".lstrip(".")
        copy = Path(f"{path}.{name}.bak")
        if not copy.exists():
            break
        if copy.read_bytes() == data:
            return copy
    write_whole(copy, data)
    shutil.copymode(path, copy)
    return copy


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file at one stroke, so that a kill or a full disk leaves the old one."""
    file = QSaveFile(str(path))
    if not (
        file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit()
    ):
        raise OSError(errno.EIO, file.errorString(), path)


def _is_garbled(data: bytes) -> bool:
    """QSettings drops what follows a zero byte or an unclosed quote, and often reports nothing."""
    uncommented = (line.partition(b";")[0] for line in data.splitlines())
    return b"\0" in data or any(line.count(b'"') % 2 for line in uncommented)


def _own_host() -> str:
    """The name of this machine, as Qt writes it in a lock."""
    return os.getenv("COMPUTERNAME", "") if sys.platform == "win32" else QSysInfo.machineHostName()


@contextmanager
def _lock(name: str) -> Iterator[None]:
    lock = QLockFile(name)
    _, host, _ = lock.getLockInfo()
    # Qt can ask whether an owner on this machine lives. Going by age as well would now and then
    # take the lock from a slow one, and lose a win.
    if host != _own_host():
        lock.setStaleLockTime(_STALE_LOCK_MS)
    if not lock.tryLock(0):
        raise OSError(_LOCK_ERRORS.get(lock.error(), errno.EIO), "", Path(name).with_suffix(""))
    try:
        yield
    finally:
        lock.unlock()
