"""Makes shortcuts work on any keyboard layout.

It sees only the keys that nothing else took. Aliases on the actions would not do: with two layouts
installed, Qt would find a key bound twice and ignore it.
"""

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow

from lightsout_qt.ui.parts.key_places import usual_key, usual_keys


def trigger_by_place(window: QMainWindow, event: QKeyEvent) -> bool:
    """Do what the key in the same place does on a US keyboard. Returns whether it does anything."""
    if usual_key(event) == event.key():
        return False
    keys = usual_keys(event)
    for action in window.findChildren(QAction):
        if keys in action.shortcuts() and action.isEnabled():
            if action.autoRepeat() or not event.isAutoRepeat():
                action.trigger()
            return True
    for title in window.menuBar().actions():
        if keys == QKeySequence.mnemonic(title.text()):
            window.menuBar().setActiveAction(title)
            return True
    return False
