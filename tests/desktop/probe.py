"""Starts the real command, and answers each line of input with the value of that expression."""

import sys

from PySide6.QtCore import QSocketNotifier, Qt
from PySide6.QtWidgets import QApplication

from lightsout_qt.app.launch import main
from tests.player import Player

run_event_loop = QApplication.exec


def answer_while_running(application):
    (window,) = [each for each in application.topLevelWidgets() if hasattr(each, "session")]
    names = {"application": application, "window": window, "player": Player(window), "Qt": Qt}
    questions = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    questions.activated.connect(lambda: print(ascii(eval(input(), names)), flush=True))
    return run_event_loop()


QApplication.exec = answer_while_running
sys.exit(main())
