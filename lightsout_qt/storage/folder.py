"""The settings file and the files beside it, handled so that a kill leaves none half written."""

import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile

MAX_BYTES = 32_000_000
_STALE_LOCK_MS = 200


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def beside(self, suffix: str) -> Path:
        return Path(f"{self.path}.{suffix}")

    def require_writable(self) -> None:
        """A read-only file could still be replaced, but whoever made it so does not want that."""
        with suppress(FileNotFoundError):
            if not (self.path.stat().st_mode & stat.S_IWUSR and os.access(self.path, os.W_OK)):
                raise PermissionError(self.path)

    @contextmanager
    def locked(self, wait_seconds: float) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self.beside("lock")))
        # Qt never takes a lock from a live process, however short this is.
        lock.setStaleLockTime(_STALE_LOCK_MS)
        deadline = time.monotonic() + wait_seconds
        while not lock.tryLock(0):
            if lock.error() != QLockFile.LockError.LockFailedError or time.monotonic() > deadline:
                raise OSError("The lock could not be taken.")
            time.sleep(0.002)
        try:
            yield
        finally:
            lock.unlock()

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A name never used before, because QSettings remembers the files that it has read."""
        draft = self.beside(f"draft-{os.urandom(6).hex()}")
        try:
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()

    def adopt(self, draft: Path, target: Path) -> None:
        """Put a finished draft in place, as private as the settings file is."""
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(self.path.stat().st_mode))
        draft.replace(target)

    def write(self, target: Path, data: bytes, *, wait_for_disk: bool = True) -> None:
        with self.draft() as draft:
            with draft.open("wb") as file:
                file.write(data)
                if wait_for_disk:
                    file.flush()
                    os.fsync(file.fileno())
            self.adopt(draft, target)

    def keep_copy(self, label: str = "") -> Path:
        """Copy the file aside, unless an attempt that was cut short has done so already."""
        import filecmp
        import shutil

        for number in count(1):
            name = label if label and number == 1 else f"{label}.{number}".lstrip(".")
            copy = self.beside(f"{name}.bak")
            if not copy.exists():
                break
            filecmp.clear_cache()
            if filecmp.cmp(self.path, copy, shallow=False):
                return copy
        with self.draft() as draft:
            shutil.copyfile(self.path, draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            self.adopt(draft, copy)
        return copy

    def sweep(self, kinds: tuple[str, ...], is_needed: Callable[[str], bool]) -> None:
        """Delete drafts, and the files `NAME.kind-HEX` whose suffix is not needed."""
        suffixes = "|".join(
            [r"draft-[0-9a-f]{12}.*", *(f"{kind}-[0-9a-f]{{8,}}" for kind in kinds)]
        )
        ours = re.compile(f"{re.escape(self.path.name)}[.]({suffixes})")
        with suppress(OSError):
            for path in self.path.parent.iterdir():
                if (match := ours.fullmatch(path.name)) and not is_needed(match[1]):
                    with suppress(OSError):
                        path.unlink()


def read_bytes(path: Path) -> bytes:
    """A missing file reads as an empty one."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise OSError(f"{path} is not an ordinary file.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES if status.st_size > MAX_BYTES else -1)
    except FileNotFoundError:
        return b""
