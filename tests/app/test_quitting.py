"""Quitting in the middle of background work, with real threads in a real process."""

import subprocess
import sys

from PySide6.QtGui import QImage

QUIT_WHILE_BUSY = """
import sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication
from lightsout_qt.app.launch import main

decoding = threading.Event()

def read_for_ever(reader, read=QImageReader.read):
    device = reader.device()
    while True:
        decoding.set()
        device.seek(0)
        read(QImageReader(device))

def close_when_busy(application, run=QApplication.exec):
    assert decoding.wait(60)
    QTimer.singleShot(0, application.closeAllWindows)
    return run()

QImageReader.read, QApplication.exec = read_for_ever, close_when_busy
sys.exit(main())
"""


def test_quitting_while_a_picture_is_decoded_is_clean_and_does_not_wait(settings, tmp_path):
    image = QImage(3000, 3000, QImage.Format.Format_RGB32)
    image.fill("navy")
    picture = tmp_path / "large.png"
    assert image.save(str(picture))
    command = [sys.executable, "-c", QUIT_WHILE_BUSY, "--settings", settings, picture]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    assert "geometry" in (tmp_path / "settings.ini.data" / "remembered.json").read_text()
