"""Adds one to a stored score until it is killed."""

import sys
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from lightsout_qt.storage.store import Store

application = QCoreApplication()
print("ready", flush=True)
sys.stdin.readline()
store = Store(Path(sys.argv[1]))
while True:
    store.record(lambda records: replace(records, best_sprint=records.best_sprint + 1))
    while not store.save():
        pass
    print("saved", flush=True)
    time.sleep(0.005)  # Lets the other processes have the lock.
