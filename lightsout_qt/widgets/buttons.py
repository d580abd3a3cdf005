"""Buttons that take their text and their handler from a command."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QToolButton

from lightsout_qt.widgets.basics import ENTER_KEYS, Button
from lightsout_qt.widgets.command import Command


class ToolButton(QToolButton):
    """A tool button that takes Enter as well as Space."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class ActionButton(ToolButton):
    """A button on a menu's action."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setDefaultAction(action)


class CommandButton(Button):
    """A button for a command that is in no menu. It shows only while it has one."""

    def __init__(self, style: str = "link") -> None:
        super().__init__("")
        self._command: Command | None = None
        self.setObjectName(style)
        if style == "link":
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._run)

    def display(self, command: Command | None) -> None:
        self._command = command
        self.setText(command.text if command else "")
        self.setVisible(command is not None)

    def _run(self) -> None:
        if self._command:
            self._command.run()
