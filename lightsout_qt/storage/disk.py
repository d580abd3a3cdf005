"""What is saved, by this window and by any other: the INI file, with the journal on top of it.

A save is made under the lock, after `catch_up`. It either happens whole or raises OSError.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from pathlib import Path

from lightsout_qt.storage import ini_file, journal, large_words
from lightsout_qt.storage.contents import Contents, format_of
from lightsout_qt.storage.folder import Folder, read_bytes
from lightsout_qt.storage.journal import Changes


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNSAVED = auto()


class Disk:
    def __init__(
        self,
        folder: Folder,
        is_valid: Callable[[str, str], bool],
        report: Callable[[Trouble, Path], None],
    ) -> None:
        self._folder, self._is_valid, self._report = folder, is_valid, report
        self._ini = ini_file.IniFile()
        self._journal: Changes = {}
        self._contents = Contents(format_of({}, has_checksum=False))
        self._unproven: set[str] = set()
        """Keys whose values we wrote ourselves, and have not seen to be valid."""
        self._needs_repair = True
        """Whether the INI file must be rewritten even if no value changes."""

    def get(self, key: str) -> str | None:
        value = self._contents.values.get(key)
        return value and large_words.unpacked(self._folder, value)

    def packed_group(self, name: str) -> Mapping[str, str]:
        return self._contents.groups[name]

    @property
    def is_folded(self) -> bool:
        """Whether the INI file alone held everything, when we last looked."""
        return not (self._needs_repair or self._journal)

    def is_unchanged(self) -> bool:
        """Whether nobody has saved since we last looked. Needs no lock."""
        try:
            # In this order, a journal that is being folded in is seen in one place or the other.
            return (
                journal.read(self._folder, self._ini.checksum) == self._journal
                and read_bytes(self._folder.path) == self._ini.data
            )
        except OSError:
            return False

    def catch_up(self) -> bool:
        """Take in what others have saved. Returns whether there was anything.

        Bytes are compared, because two saves can be too close for a file's time to tell apart.
        """
        data = read_bytes(self._folder.path)
        ini = self._ini if data == self._ini.data else ini_file.parse(self._folder, data)
        entries = journal.read(self._folder, ini.checksum)
        if ini is self._ini and entries == self._journal:
            return False
        self._contents = self._interpret(ini, entries)
        self._ini, self._journal = ini, entries
        self._needs_repair = bool(
            not data or self._trouble() or self._contents.is_older or self._oversized()
        )
        return True

    def jot(self, changes: Changes) -> None:
        """Save to the journal, at a cost that does not grow with the INI file, if that will do."""
        values = self._contents.values
        news = {key: new for key, new in self._packed(changes).items() if new != values.get(key)}
        if self._needs_repair or not self._suits_journal(news):
            self.commit(news)
        elif news:
            entries = {**self._journal, **news}
            journal.write(self._folder, self._ini.checksum, entries)
            self._journal = entries
            self._contents.apply(news)
            self._unproven |= news.keys()

    def commit(self, changes: Changes) -> None:
        """Save to the INI file, and fold the journal into it."""
        contents = self._contents
        oversized = self._oversized() if self._needs_repair else {}
        changes = self._packed({**oversized, **changes, **contents.stamp()})
        values = {**contents.foreign, **journal.applied(contents.values, changes)}
        if self._needs_repair or values != self._ini.values:
            written = (self._unproven | changes.keys()) & values.keys()
            invalid = {key for key in written if not self._check(key, values[key])}
            self._rewrite(values, checked=not (invalid or contents.foreign))
            self._unproven = invalid
        elif self._journal:  # Its entries have cancelled out.
            journal.discard(self._folder, self._ini.checksum)
        contents.apply(changes)
        contents.mark_rewritten()
        self._journal, self._needs_repair = {}, False
        self._sweep()

    def _interpret(self, ini: ini_file.IniFile, entries: Changes) -> Contents:
        found = journal.applied(ini.values, entries)
        contents = Contents(format_of(found, has_checksum=bool(ini.checksum)))
        vouched, seen = ini.values if ini.vouched else {}, self._contents.values
        if contents.is_older:
            whole = {key: large_words.unpacked(self._folder, v) or v for key, v in found.items()}
            found, vouched = contents.migrated(whole), {}

        def is_valid(key: str, value: str) -> bool:
            if vouched.get(key) == value or seen.get(key) == value:
                return large_words.is_complete(self._folder, value)
            return self._check(key, value)

        contents.admit(found, is_valid)
        return contents

    def _check(self, key: str, value: str) -> bool:
        whole = large_words.unpacked(self._folder, value)
        return whole is not None and self._is_valid(key, whole)

    def _trouble(self) -> Trouble | None:
        if self._contents.is_newer_and_untold:
            return Trouble.NEWER
        return Trouble.DAMAGED if self._ini.has_junk or self._contents.is_damaged else None

    def _oversized(self) -> dict[str, str]:
        values = {} if self._contents.is_newer else self._contents.values
        return {key: value for key, value in values.items() if large_words.has_large_word(value)}

    def _packed(self, changes: Changes) -> Changes:
        return {key: new and large_words.packed(self._folder, new) for key, new in changes.items()}

    def _suits_journal(self, news: Changes) -> bool:
        # A new large word may leave an old one's file unused, and only a commit sweeps that up.
        adds_large_word = any(
            stand_in not in self._contents.values.get(key, "")
            for key, value in news.items()
            for stand_in in large_words.stand_ins(value or "")
        )
        return (
            bool(self._ini.checksum)
            and not adds_large_word
            and journal.has_room(self._journal, news)
        )

    def _rewrite(self, values: Mapping[str, str], *, checked: bool) -> None:
        """Before anything is migrated or dropped, the file is copied aside."""
        if self._contents.is_older:
            self._folder.keep_copy(f"format-{self._contents.format}")
        trouble = self._trouble()
        notice = (trouble, self._folder.keep_copy()) if trouble else None
        self._ini = ini_file.rewrite(self._folder, self._ini, values, checked=checked)
        if notice:
            self._report(*notice)

    def _sweep(self) -> None:
        """Clear away what is no longer used, and what a killed window has left."""
        self._folder.sweep(
            (journal.KIND, large_words.KIND),
            is_needed=lambda suffix: suffix.encode() in self._ini.text,
        )
