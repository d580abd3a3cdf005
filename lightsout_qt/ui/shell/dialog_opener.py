"""Opens each dialog over the window, or brings back the one that is open already."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from lightsout_qt.play.session import Session
from lightsout_qt.ui.dialogs.help import about, how_to_play, shortcuts
from lightsout_qt.ui.dialogs.preferences import PreferencesDialog
from lightsout_qt.ui.shell.menus import Menus
from lightsout_qt.ui.style.look import Look

# These can stay open beside the game, to be read while playing.
_MODELESS = ("help", "shortcuts")


class DialogOpener:
    def __init__(self, window: QWidget, look: Look, session: Session, menus: Menus) -> None:
        self._window, store = window, session.store
        self._makers: dict[str, Callable[[], QDialog]] = {
            "preferences": lambda: PreferencesDialog(window, store),
            "help": lambda: how_to_play(window, look, store.path),
            "shortcuts": lambda: shortcuts(window, look, menus.actions.values()),
            "about": lambda: about(window),
        }

    def open(self, name: str) -> None:
        found = self._window.findChild(QDialog, name)
        dialog = found if found and found.isVisible() else self._makers[name]()
        dialog.setObjectName(name)
        dialog.setModal(name not in _MODELESS)
        dialog.show()
        dialog.activateWindow()
