"""What the strings in a settings file amount to, once they are migrated and then validated."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from lightsout_qt.storage import migrations
from lightsout_qt.storage.journal import Changes


class Contents:
    def __init__(self, file_format: int) -> None:
        self.format = file_format
        """That of the file. The values are in ours."""
        self.values: dict[str, str] = {}
        self.groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """The same values, by the first part of their key."""
        self.rejected: dict[str, str] = {}

    @property
    def is_older(self) -> bool:
        return self.format < migrations.FORMAT

    @property
    def is_newer(self) -> bool:
        return self.format > migrations.FORMAT

    @property
    def is_newer_and_untold(self) -> bool:
        return self.is_newer and self.values.get("format_seen") != str(self.format)

    @property
    def is_damaged(self) -> bool:
        return bool(self.rejected) and not self.is_newer

    @property
    def foreign(self) -> Mapping[str, str]:
        """What looks wrong to us may be right for a newer version, so in its file it stays."""
        return self.rejected if self.is_newer else {}

    def stamp(self) -> Changes:
        """The format keys of a file that we write."""
        if self.is_newer:
            return {"format_seen": str(self.format)}
        return {"format": str(migrations.FORMAT)}

    def migrated(self, found: Mapping[str, str]) -> dict[str, str]:
        values = {key: value for key, value in found.items() if key != "format"}
        for step in migrations.MIGRATIONS[self.format - 1 :]:
            values = step(values)
        return values | {key: found[key] for key in found.keys() & {"format"}}

    def admit(self, found: Mapping[str, str], is_valid: Callable[[str, str], bool]) -> None:
        for key, value in found.items():
            if _is_format(value) if key == "format" else is_valid(key, value):
                self._set(key, value)
            else:
                self.rejected[key] = value

    def apply(self, changes: Changes) -> None:
        for key, value in changes.items():
            if value is None:
                self.values.pop(key, None)
                group, _, name = key.partition("/")
                self.groups[group].pop(name, None)
            else:
                self.rejected.pop(key, None)
                self._set(key, value)

    def mark_rewritten(self) -> None:
        self.rejected = dict(self.foreign)
        self.format = max(self.format, migrations.FORMAT)

    def _set(self, key: str, value: str) -> None:
        self.values[key] = value
        group, _, name = key.partition("/")
        if name:
            self.groups[group][name] = value


def format_of(found: Mapping[str, str], *, has_checksum: bool) -> int:
    """Where the file does not say, it is of format 1 if it has values: that had no checksum."""
    if _is_format(stated := found.get("format", "")):
        return int(stated)
    return 1 if found and not has_checksum else migrations.FORMAT


def _is_format(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0
