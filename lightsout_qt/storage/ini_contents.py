"""The values of the INI file, once they are migrated and checked."""

import re
from contextlib import suppress
from pathlib import Path

from lightsout_qt.core.modes.records import Records
from lightsout_qt.storage.json_files import JsonFiles
from lightsout_qt.storage.preferences import parse_preferences
from lightsout_qt.storage.scores import parse_records
from lightsout_qt.storage.settings import SettingsFile
from lightsout_qt.storage.troubles import Trouble

FORMAT = 4


class IniContents:
    """One reading of the INI file. `found` is what it holds, and `values` what it should hold."""

    def __init__(
        self, found: dict[str, str], path: Path, files: JsonFiles, *, is_damaged: bool = False
    ) -> None:
        self.found = found
        self._path = path
        values = {key.lower(): text for key, text in found.items()}
        stated = values.get("format", "1" if values else str(FORMAT))
        if not re.fullmatch("[1-9][0-9]{0,8}", stated):
            stated = "1"  # Migrating a later format does no harm, but skipping an earlier one does.
            is_damaged = True
        self.format = int(stated)
        self.is_older = self.format < FORMAT
        if self.is_older:
            from lightsout_qt.storage.migrations import upgrade

            values, has_bad_values = upgrade(values, path, files)
            is_damaged |= has_bad_values
        self.records, bad_scores = parse_records(values)
        self.preferences, bad_preferences = parse_preferences(values)
        self.trouble = Trouble.DAMAGED if is_damaged else None
        if self.format > FORMAT:
            # What looks wrong to us may be right for a newer version, so it stays.
            if values.get("format_seen") != stated and not is_damaged:
                self.trouble = Trouble.NEWER
            self.values = values | {"format_seen": stated}
        else:
            if bad := bad_scores | bad_preferences:
                self.trouble = Trouble.DAMAGED
            self.values = {key: values[key] for key in values.keys() - bad}
            self.values["format"] = str(FORMAT)
        self.needs_rewriting = bool(self.trouble) or self.values != found

    def restore(self, last_good: SettingsFile) -> None:
        """Take from the last good copy whatever could not be read."""
        # These are the scraps of lines that zero bytes or a stray quote have garbled.
        scraps = {key for key, text in self.values.items() if re.search('[\0\n"]', key + text)}
        self.values = {key: self.values[key] for key in self.values.keys() - scraps}
        with suppress(OSError):
            copied, is_damaged = last_good.read()
            if copied.keys() - {"format"} and not is_damaged:
                self.trouble = Trouble.RESTORED
                self.values = {key.lower(): text for key, text in copied.items()} | self.values
        self.records, _ = parse_records(self.values)
        self.preferences, _ = parse_preferences(self.values)

    def mark_written(self, values: dict[str, str], records: Records) -> None:
        """Note that the file now holds these values, which completes any migration."""
        if self.is_older:
            from lightsout_qt.storage.migrations import remove_side_files

            remove_side_files(self._path)
        self.found = values
        self.values = values
        self.records = records
        self.trouble = None
        self.is_older = False
        self.needs_rewriting = False
