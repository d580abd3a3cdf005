"""Keeps huge words, such as the code of a dense 64×64 board, in files of their own.

The value holds the file's suffix in place of the word, so nothing else pays for its size.
"""

import os
import re
from collections.abc import Iterator, Mapping

from lightsout_qt.storage.folder import Folder

KIND = "large"
_LONGEST_INLINE = 65_536
_STAND_IN = re.compile(f"{KIND}-[0-9a-f]{{32}}")


def has_large_word(value: str) -> bool:
    return len(value) > _LONGEST_INLINE and max(map(len, value.split(" "))) > _LONGEST_INLINE


def packed(folder: Folder, value: str) -> str:
    """The value with stand-ins for its large words, which are written out if they are new."""
    if len(value) <= _LONGEST_INLINE:
        return value
    words = value.split(" ")
    return " ".join(_stored(folder, w) if len(w) > _LONGEST_INLINE else w for w in words)


def unpacked(folder: Folder, value: str) -> str | None:
    """The whole value, or None if one of its files is gone."""
    if KIND not in value:
        return value
    try:
        return _STAND_IN.sub(
            lambda match: folder.beside(match[0]).read_bytes().decode(errors="replace"), value
        )
    except OSError:
        return None


def unpacked_on_demand(folder: Folder, values: dict[str, str]) -> Mapping[str, str]:
    return _OnDemand(folder, values) if KIND in "".join(values.values()) else values


def stand_ins(value: str) -> list[str]:
    return _STAND_IN.findall(value) if KIND in value else []


def is_complete(folder: Folder, value: str) -> bool:
    # Path.exists would raise in a closed folder.
    return KIND not in value or all(map(os.path.exists, map(folder.beside, stand_ins(value))))


class _OnDemand(Mapping[str, str]):
    """Reads a large word from its file only when its value is asked for."""

    def __init__(self, folder: Folder, values: dict[str, str]) -> None:
        self._folder, self._packed = folder, values

    def __getitem__(self, name: str) -> str:
        value = unpacked(self._folder, self._packed[name])
        if value is None:
            raise KeyError(name)
        return value

    def __contains__(self, name: object) -> bool:
        value = self._packed.get(str(name))
        return value is not None and is_complete(self._folder, value)

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._packed if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _stored(folder: Folder, word: str) -> str:
    import hashlib

    data = word.encode()
    stand_in = f"{KIND}-{hashlib.sha256(data).hexdigest()[:32]}"
    path = folder.beside(stand_in)
    if not path.exists() or path.read_bytes() != data:
        folder.write(path, data)
    return stand_in
