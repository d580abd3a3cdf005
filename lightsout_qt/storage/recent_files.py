"""The puzzle files last opened or saved. Stored values lose their case, so a path is in hex."""

import os
from contextlib import suppress
from pathlib import Path

from lightsout_qt.storage.settings_file import SettingsFile

_KEY, _MOST = "session/recent", 8


def recent_files(file: SettingsFile) -> list[Path]:
    """The latest first."""
    paths = []
    for word in (file.get(_KEY) or "").split():
        with suppress(ValueError):
            paths.append(Path(os.fsdecode(bytes.fromhex(word))))
    return paths


def note_recent(file: SettingsFile, name: str) -> None:
    word = os.fsencode(Path(name).absolute()).hex()

    def with_it(text: str | None) -> str:
        return " ".join([*dict.fromkeys([word, *(text or "").split()])][:_MOST])

    file.change({_KEY: with_it}, after_frame=True)
