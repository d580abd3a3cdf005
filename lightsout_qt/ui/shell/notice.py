"""A banner. Play goes on under it."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from lightsout_qt.storage.settings_file import Trouble
from lightsout_qt.ui.parts.widgets import button, label
from lightsout_qt.ui.text.i18n import tr


class Notice(QFrame):
    closed = Signal()

    def __init__(self, parent: QWidget, text: str, *, closable: bool) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.sentence = label(text, centred=not closable)
        self.sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.sentence.setMinimumWidth(1)  # A long file name must not push the button out.
        layout = QHBoxLayout(self)
        layout.addWidget(self.sentence, 1)
        if closable:
            layout.addWidget(button(tr("Close"), self.closed.emit, "link"))


def trouble_sentence(trouble: Trouble, path: Path) -> str:
    return f"{_sentence(trouble)} {path}"


def _sentence(trouble: Trouble) -> str:
    if trouble is Trouble.DAMAGED:
        return tr(
            "Part of the settings file could not be read. The rest is kept, "
            "and the old file was copied to:"
        )
    if trouble is Trouble.NEWER:
        return tr(
            "The settings file is from a newer version of Lights Out. What this version "
            "does not understand is left alone, and the file was copied to:"
        )
    return tr(
        "Your progress cannot be saved for now. The file may be read-only or locked, or the disk "
        "may be full. You can play on, and the game will keep trying to save to:"
    )
