"""What the player is told when stored data cannot be read or saved."""

from collections.abc import Iterable
from pathlib import Path

from lightsout_qt.storage.troubles import Trouble, Unsaved
from lightsout_qt.widgets.i18n import tr


def trouble_sentence(trouble: Trouble, path: Path) -> str:
    """What a banner says about a file that cannot be read or saved."""
    sentences = {
        Trouble.RESTORED: tr(
            "The settings file was damaged. Your scores and preferences were restored from "
            "its last good copy. The damaged file was copied to:"
        ),
        Trouble.DAMAGED: tr(
            "The settings file was damaged, and there is no good copy to restore it from. "
            "Scores may be missing. The damaged file was copied to:"
        ),
        Trouble.DAMAGED_DATA: tr(
            "Part of the settings file could not be read. The rest is kept, "
            "and the old file was copied to:"
        ),
        Trouble.DAMAGED_GAME: tr(
            "A saved game could not be read. Your scores are safe. Its file was moved to:"
        ),
        Trouble.DAMAGED_PUZZLE: tr("One of your puzzles could not be read. Its file was moved to:"),
        Trouble.NEWER: tr(
            "The settings file is from a newer version of Lights Out. What this version "
            "does not understand is left alone, and the file was copied to:"
        ),
        Trouble.UNSAVED: tr(
            "Your progress cannot be saved for now. The file may be read-only or locked, or the "
            "disk may be full. You can play on, and the game will keep trying to save to:"
        ),
    }
    return f"{sentences[trouble]} {path}"


def closing_question(unsaved: Iterable[Unsaved], failure: OSError) -> str:
    """What the player is asked when the window is closed while saving fails."""
    names = {
        Unsaved.PROGRESS: tr("Your latest wins and progress"),
        Unsaved.GAME: tr("The game that you are playing"),
        Unsaved.PUZZLES: tr("Changes to My puzzles"),
        Unsaved.PREFERENCES: tr("Changes to your preferences"),
    }
    warning = tr("If you quit now, you will lose what could not be saved:")
    losses = "\n".join(f"• {names[each]}" for each in unsaved)
    return f"{warning}\n{losses}\n\n{_cause(failure)}\n{failure.filename}"


def _cause(failure: OSError) -> str:
    if isinstance(failure, PermissionError):
        return tr("This file or its folder is read-only:")
    if isinstance(failure, BlockingIOError):
        return tr("Another window or program has locked this file:")
    reason = failure.strerror or tr("the disk may be full")
    return tr("This file cannot be written ({reason}):", reason=reason)
