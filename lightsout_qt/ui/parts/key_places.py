"""Keys by their place, for keyboards that lack the letters or digits that shortcuts name."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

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
