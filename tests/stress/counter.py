"""Adds one to a stored number until it is killed, mostly as a press does and at times as a win."""

import sys
import time
from itertools import count
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from lightsout_qt.storage.settings_file import SettingsFile
from lightsout_qt.storage.validation import is_valid

application = QCoreApplication()
print("ready", flush=True)
sys.stdin.readline()
file = SettingsFile(Path(sys.argv[1]), is_valid)
for turn in count(1):
    file.change({"stress/count": lambda text: str(int(text or 0) + 1)}, after_frame=turn % 5 > 0)
    while file._unsaved:
        time.sleep(0.001)
        application.processEvents()
    print("saved", flush=True)
