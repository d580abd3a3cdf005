"""Keys by their place, for keyboards that lack the letters or digits that shortcuts name."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow

# What a US keyboard has at each of the system's key codes. A space is a key of no interest.
_ON_A_PC = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./"
_PLACES = {
    "darwin": "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.",
    "win32": _ON_A_PC,
}.get(sys.platform, 8 * " " + _ON_A_PC)
_BEYOND_LATIN = range(0x370, sys.maxunicode)


def usual_key(event: QKeyEvent) -> int:
    """The key as it is, unless it must stand in for the one that a US keyboard has there.

    A Latin letter is never replaced: on AZERTY or Dvorak, H is the key that says H.
    """
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    there = _PLACES[code : code + 1].strip()
    # AZERTY and Czech keyboards have their digits only with Shift.
    lacks_digit = there.isdigit() and event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return ord(there) if there and (lacks_digit or event.key() in _BEYOND_LATIN) else event.key()


def usual_keys(event: QKeyEvent) -> QKeySequence:
    """The same with its modifiers, to compare with a shortcut."""
    return QKeySequence(usual_key(event) | event.modifiers().value)


def trigger_by_place(window: QMainWindow, event: QKeyEvent) -> bool:
    """Do what the key in the same place does on a US keyboard. Returns whether it does anything.

    It sees only the keys that nothing else took. Aliases on the actions would not do: with two
    layouts installed, Qt would find a key bound twice and ignore it.
    """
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
