"""The dialog that renames a puzzle."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QWidget

from lightsout_qt.widgets.i18n import tr

_WIDTH = 45
"""The dialog's width in letters, so that most names are seen whole."""


def ask_for_name(parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
    """Ask for a new name. An empty one gives the puzzle that of its game or its rules again."""
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Lights Out"))
    dialog.setLabelText(tr("The puzzle’s name"))
    dialog.setTextValue(name)
    dialog.textValueSelected.connect(lambda text: rename(" ".join(text.split())))
    dialog.resize(min(parent.width(), _WIDTH * parent.fontMetrics().averageCharWidth()), 0)
    dialog.open()
