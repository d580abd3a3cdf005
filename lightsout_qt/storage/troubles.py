"""What can go wrong with stored data. `app/trouble_texts.py` puts it into words."""

from enum import Enum, auto


class Trouble(Enum):
    """What the player must be told about stored data."""

    DAMAGED = auto()
    """The INI file is damaged, and there was nothing to restore it from."""
    RESTORED = auto()
    """The INI file was damaged, and its last good copy has filled the gaps."""
    DAMAGED_DATA = auto()
    DAMAGED_GAME = auto()
    DAMAGED_PUZZLE = auto()
    NEWER = auto()
    """A later release has written the INI file."""
    UNSAVED = auto()


class Unsaved(Enum):
    """What the player would miss if the window closed now."""

    PROGRESS = auto()
    GAME = auto()
    PUZZLES = auto()
    PREFERENCES = auto()
