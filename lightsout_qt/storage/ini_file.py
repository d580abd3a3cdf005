"""One version of the INI file, read and written by QSettings.

QSettings only ever works on a fresh draft. On the file itself it would answer from a stale cache,
hold on to failed writes, and wait half a minute for a leftover lock.
"""

import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings

from lightsout_qt import __version__
from lightsout_qt.storage import long_sections
from lightsout_qt.storage.folder import MAX_BYTES, Folder
from lightsout_qt.storage.ini_text import plain, sound_lines

_CHECKSUM = "checksum"


class IniFile(NamedTuple):
    data: bytes | None = b""
    """The file, byte for byte. None if it could only be read roughly, and must be read again."""
    text: bytes = b""
    """Its readable lines."""
    values: Mapping[str, str] = {}
    spellings: Mapping[str, str] = {}
    """The keys that a person typed in another way, each with its plain form."""
    checksum: str = ""
    """Names this version of the file. Empty unless the game wrote one."""
    vouched: bool = False
    """Whether the checksum shows that this release has checked these very values."""
    has_junk: bool = False


def parse(folder: Folder, data: bytes) -> IniFile:
    text, has_junk = sound_lines(data)
    file = IniFile(data, text, has_junk=has_junk or len(data) == MAX_BYTES)
    try:
        typed = _read_draft(folder, text) if text else {}
    except OSError:  # Nothing can be written anywhere.
        typed, file = _strings(folder.path), file._replace(data=None)
    checksum = typed.pop(_CHECKSUM, "")
    if checksum == _checksum(typed, checked=True):
        return file._replace(values=typed, checksum=checksum, vouched=True)
    keys = {key: plain(key) for key in typed}
    values = {keys[key]: plain(value) for key, value in typed.items()}
    spellings = {key: plain_key for key, plain_key in keys.items() if key != plain_key}
    checksum = values.pop(_CHECKSUM, plain(checksum))
    if not re.fullmatch("[0-9a-f]{8}", checksum):
        checksum = ""
    return file._replace(values=values, spellings=spellings, checksum=checksum)


def rewrite(folder: Folder, old: IniFile, values: Mapping[str, str], *, checked: bool) -> IniFile:
    """Replace the file. Only what differs is touched, so a newer version's values stay."""
    checksum = _checksum(values, checked=checked)
    changes = {key: value for key, value in values.items() if old.values.get(key) != value}
    changes[_CHECKSUM] = checksum
    gone = old.values.keys() - values.keys()
    respelled = {typed for typed, key in old.spellings.items() if key in changes or key in gone}
    text, aside = long_sections.set_aside(old.text, changes.keys() | gone | respelled)
    with folder.draft() as draft:
        draft.write_bytes(text)
        settings = _open(draft)
        for key in gone | respelled:
            _remove_only(settings, key)
        for key, value in changes.items():
            settings.setValue(key, value)
        settings.sync()
        failed = settings.status() == QSettings.Status.AccessError
        del settings  # It tries a failed write again as it goes, which would leave a draft behind.
        if failed:
            raise OSError("The draft could not be written.")
        data = long_sections.put_back(draft.read_bytes(), aside)
        if aside:
            folder.write(folder.path, data)
        else:
            folder.adopt(draft, folder.path)
    spellings = {typed: key for typed, key in old.spellings.items() if typed not in respelled}
    return IniFile(data, data, values, spellings, checksum, checked)


def _checksum(values: Mapping[str, str], *, checked: bool) -> str:
    lines = [f"{__version__} {checked}", *sorted(map("=".join, values.items()))]
    joined = "\n".join(lines).encode(errors="replace")
    return f"{zlib.crc32(joined):08x}"


def _read_draft(folder: Folder, text: bytes) -> dict[str, str]:
    """Where no draft can be written beside the file, try elsewhere."""
    with suppress(OSError), folder.draft() as draft:
        draft.write_bytes(text)
        return _strings(draft)
    import tempfile

    with tempfile.TemporaryDirectory() as elsewhere:
        (draft := Path(elsewhere, "draft")).write_bytes(text)
        return _strings(draft)


def _strings(path: Path) -> dict[str, str]:
    settings = _open(path)
    value = settings.value
    return {key: str(value(key)) for key in settings.allKeys()}


def _remove_only(settings: QSettings, key: str) -> None:
    """QSettings removes a group along with the key of the same name."""
    if not key:
        return
    settings.beginGroup(key)
    members = {name: settings.value(name) for name in settings.allKeys()}
    settings.remove("")
    for name, value in members.items():
        settings.setValue(name, value)
    settings.endGroup()


def _open(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)
