"""Makes shortcuts work on any keyboard layout.

It sees only the keys that nothing else took. Aliases on the actions would not do: with two layouts
installed, Qt would find a key bound twice and ignore it.
"""

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from lightsout_qt.ui.parts.key_places import usual_key


def trigger_by_place(window: QMainWindow, event: QKeyEvent) -> bool:
    """Do what the key in the same place does on a US keyboard. Returns whether it does anything."""
    key = usual_key(event)
    if key == event.key():
        return False
    keys = QKeySequence(key | event.modifiers().value)
    for action in window.findChildren(QAction):
        if keys in action.shortcuts() and _is_available(action):
            if action.autoRepeat() or not event.isAutoRepeat():
                action.trigger()
            return True
    for title in window.menuBar().actions():
        if keys == QKeySequence.mnemonic(title.text()):
            window.menuBar().setActiveAction(title)
            return True
    return False


def _is_available(action: QAction) -> bool:
    holders = (each for each in action.associatedObjects() if isinstance(each, QWidget))
    in_reach = any(isinstance(each, QMenu) or each.isVisible() for each in holders)
    return in_reach and action.isEnabled()
