"""The small JSON files that hold whatever changes with a click.

Nothing is written at once, so that a slow disk cannot hold up a frame. `write` notes a file's new
content, and `update` a function that makes it from the old. A read lays these over what is on the
disk, so it sees both our changes and other windows' saves. `save` does the same and writes the
result whole, which is how two windows change one file without undoing each other.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from lightsout_qt.storage.settings import copy_aside, write_whole

T = TypeVar("T")
Json = dict[str, Any]
Change = Callable[[Json | None], Json | None]
"""Makes a file's new content from what it holds when it is saved. None stands for no file."""

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
"""What a parser raises when a file has the wrong shape."""


class JsonFiles(QObject):
    """A folder of JSON files, named like `games/classic`, and the changes that wait for it."""

    changed = Signal()
    """There is something to save."""
    damaged = Signal(str, object)
    """A file's name, and the path that it was moved to."""

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        self.folder = folder
        self._written: dict[str, Json | None] = {}
        self._changes: dict[str, list[Change]] = {}

    @property
    def has_unsaved(self) -> bool:
        return bool(self._written or self._changes)

    def unsaved_names(self, group: str) -> list[str]:
        """The names under `group/` that wait to be saved or deleted, without that prefix."""
        waiting = (name.partition("/") for name in {*self._written, *self._changes})
        return [name for folder, _, name in waiting if folder == group]

    def names(self, group: str) -> list[str]:
        """The names under `group/`, without that prefix."""
        found = set(self.unsaved_names(group))
        with suppress(OSError):
            found |= {path.stem for path in (self.folder / group).glob("*.json")}
        return sorted(name for name in found if self.exists(f"{group}/{name}"))

    def exists(self, name: str) -> bool:
        with suppress(OSError):
            if self._is_unsaved(name):
                return self._current(name) is not None
            return self._path(name).is_file()
        return False

    def read(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """The parsed file, or None. If `parse` raises, the file is set aside as damaged."""
        try:
            data = self._current(name)
            return None if data is None else parse(data)
        except OSError:
            return None
        except DAMAGE:
            if self._is_unsaved(name):  # As after a migration. Only a file can be set aside.
                with suppress(OSError):
                    self._save(name)
            self._set_aside(name)
            return None

    def write(self, name: str, data: Json | None) -> None:
        """Replace a file at the next save, whatever it holds by then. None deletes it."""
        self._written[name] = data
        self._changes.pop(name, None)
        self.changed.emit()

    def delete(self, name: str) -> None:
        self.write(name, None)

    def update(self, name: str, change: Change) -> None:
        """Change a file without undoing what another window saves to it in the meantime."""
        self._changes.setdefault(name, []).append(change)
        self.changed.emit()

    def merge(self, name: str, fields: Json) -> None:
        """Set some fields of a file, and leave the others as they are when it is saved."""
        self.update(name, lambda data: (data or {}) | fields)

    def save(self) -> None:
        """Write what is waiting. Raises OSError, and keeps the rest, if that fails."""
        for name in {*self._written, *self._changes}:
            self._save(name)

    def save_group(self, group: str) -> None:
        """As `save`, for the files under `group/` alone."""
        for name in self.unsaved_names(group):
            self._save(f"{group}/{name}")

    def _is_unsaved(self, name: str) -> bool:
        return name in self._written or name in self._changes

    def _current(self, name: str) -> Json | None:
        try:
            return self._with_changes(name)
        except DAMAGE:
            self._set_aside(name)
            return self._with_changes(name)

    def _with_changes(self, name: str) -> Json | None:
        data = self._written[name] if name in self._written else self._stored(name)
        for change in self._changes.get(name, ()):
            data = change(data)
        return data

    def _stored(self, name: str) -> Json | None:
        try:
            return {**json.loads(self._path(name).read_bytes())}
        except FileNotFoundError:
            return None

    def _save(self, name: str) -> None:
        data = self._current(name)
        path = self._path(name)
        if data is None:
            path.unlink(missing_ok=True)
        else:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
            write_whole(path, json.dumps(data).encode())
        self._written.pop(name, None)
        self._changes.pop(name, None)

    def _set_aside(self, name: str) -> None:
        path = copy = self._path(name)
        self._written[name] = None
        with suppress(OSError):
            copy = copy_aside(path)
            path.unlink()
            del self._written[name]
        self.damaged.emit(name, copy)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"


def typed(value: Any, kind: type[T]) -> T:
    """A value from a file, if it is of exactly this type."""
    require(type(value) is kind)
    return value  # type: ignore[no-any-return]


def require(condition: object) -> None:
    """Raise ValueError unless what was stored meets the condition."""
    if not condition:
        raise ValueError("An impossible value.")
