"""The puzzle files last opened or saved."""

from pathlib import Path

from lightsout_qt.storage.store import Store

_MOST = 8


def recent_files(store: Store) -> list[Path]:
    """The latest first."""
    return store.files.read("recent", lambda data: list(map(Path, data["paths"]))) or []


def note_recent(store: Store, name: str) -> None:
    paths = dict.fromkeys([Path(name).absolute(), *recent_files(store)])
    store.files.write("recent", {"paths": list(map(str, paths))[:_MOST]})
