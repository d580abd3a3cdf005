"""The banner that tells the player something without stopping the game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from lightsout_qt.widgets.basics import button, label
from lightsout_qt.widgets.i18n import tr


class Notice(QFrame):
    """A sentence in a frame, perhaps with a Close button."""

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
