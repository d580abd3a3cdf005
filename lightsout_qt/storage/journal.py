"""The few values that have changed since the INI file was written, in a small file beside it.

It is named after that file's checksum. So once the INI file is rewritten, deleted or restored from
a backup, a journal that is left over no longer applies to it.
"""

from collections.abc import Mapping
from pathlib import Path

from lightsout_qt.storage.folder import Folder, read_bytes

KIND = "journal"
_MOST_CARRIED = 65_536

Changes = Mapping[str, str | None]
"""New values by key. None stands for no value."""


def read(folder: Folder, checksum: str) -> Changes:
    """One line for each key: `key=value`, or the bare key if it was removed."""
    data = read_bytes(_path(folder, checksum)) if checksum else b""
    *lines, _cut_short = data.decode(errors="replace").split("\n")
    entries = (line.partition("=") for line in lines if line and line.isprintable())
    return {key: value if equals else None for key, equals, value in entries}


def has_room(entries: Changes, news: Changes) -> bool:
    """The journal is written whole each time, so it must not carry much besides the news."""
    carried = sum(len(f"{key}={value}") for key, value in entries.items() if key not in news)
    fits_a_line = all("=" not in key and f"{key}{new}".isprintable() for key, new in news.items())
    return fits_a_line and carried <= _MOST_CARRIED


def write(folder: Folder, checksum: str, entries: Changes) -> None:
    lines = (f"{key}\n" if value is None else f"{key}={value}\n" for key, value in entries.items())
    folder.write(_path(folder, checksum), "".join(lines).encode(), wait_for_disk=False)


def discard(folder: Folder, checksum: str) -> None:
    _path(folder, checksum).unlink(missing_ok=True)


def applied(values: Mapping[str, str], changes: Changes) -> dict[str, str]:
    result = dict(values)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = value
    return result


def _path(folder: Folder, checksum: str) -> Path:
    return folder.beside(f"{KIND}-{checksum}")
