"""The settings file, with the player's preferences and the odds and ends of the window."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.modes.level import erase_scores
from lightsout_qt.storage.preferences import Preferences
from lightsout_qt.storage.settings_file import SettingsFile
from lightsout_qt.storage.validation import is_valid


class Store(QObject):
    preferences_changed = Signal()
    language_chosen = Signal()
    progress_changed = Signal()
    """Scores or lessons may be different."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.file = SettingsFile(path, is_valid)
        # Read once, so that a change in another window cannot restyle this one in mid-game.
        self.preferences = Preferences.parse(self.file.group("preferences"))

    def prefer(self, name: str, value: str | bool) -> None:
        self.preferences = Preferences(**{**self.preferences._asdict(), name: value})
        self.file.change({f"preferences/{name}": str(value).lower()})
        (self.language_chosen if name == "language" else self.preferences_changed).emit()

    def recall(self, name: str, default: str = "") -> str:
        return self.file.get(f"session/{name}") or default

    def remember(self, name: str, value: str) -> None:
        self.file.change({f"session/{name}": value}, after_frame=True)

    def reset_scores(self) -> None:
        self.file.sync()
        self.file.change(erase_scores(self.file))
        self.progress_changed.emit()

    def finished_lessons(self) -> list[str]:
        return list(self.file.group("lessons"))

    def finish_lesson(self, key: str) -> None:
        self.file.change({f"lessons/{key}": "done"})
        self.progress_changed.emit()
