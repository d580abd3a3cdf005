"""What the dialogs share. None of them blocks the program, and each is deleted when closed."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.widgets.i18n import tr

_MOST_ANSWERS_IN_A_ROW = 3  # More would not fit a small screen beside Cancel.
_PLACING_MS = 400  # Time enough for a window manager to place a new window.


class Dialog(QDialog):
    """A dialog with a Close button. Its widgets go in the layout `content`."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.content = QVBoxLayout()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close = self.buttons.button(QDialogButtonBox.StandardButton.Close)
        close.setDefault(True)
        close.setIcon(QIcon())
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 14, 14, 14)
        layout.setSpacing(12)
        layout.addLayout(self.content, 1)
        layout.addWidget(self.buttons)

    def tab_through(self, *widgets: QWidget) -> None:
        """Set the tab order. The first widget gets the focus, and the buttons come last."""
        for one, following in pairwise((*widgets, *self.buttons.buttons())):
            QWidget.setTabOrder(one, following)
        widgets[0].setFocus()


def tell(parent: QWidget | None, text: str) -> QMessageBox:
    """Shows a message, without waiting for it to be closed."""
    box = _message_box(parent, text, QMessageBox.Icon.Information)
    open_over_window(box)
    return box


def ask(parent: QWidget, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
    """Offers each answer and Cancel, and runs the one that is chosen."""
    box = _message_box(parent, text, QMessageBox.Icon.Question)
    for name, action in answers.items():
        answer = box.addButton(name.replace("&", "&&"), QMessageBox.ButtonRole.AcceptRole)
        answer.clicked.connect(lambda _=False, action=action: action())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    if len(answers) > _MOST_ANSWERS_IN_A_ROW and (buttons := box.findChild(QDialogButtonBox)):
        buttons.setOrientation(Qt.Orientation.Vertical)
        buttons.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    open_over_window(box)


def open_over_window(box: QDialog) -> None:
    """Opens a dialog centred on its parent's window."""
    parent = box.parentWidget()
    handle = parent.window().windowHandle() if parent else None
    if handle and not handle.isExposed():
        # At launch the window has no place on the screen yet for the box to be centred on.
        QTimer.singleShot(_PLACING_MS, box, box.open)
    else:
        box.open()


def _message_box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent, icon=icon, textFormat=Qt.TextFormat.PlainText, text=text)
    box.setWindowTitle(tr("Lights Out"))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
