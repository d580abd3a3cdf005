"""Builds the parts and wires them together."""

import os
import signal
import sys
from argparse import Namespace
from pathlib import Path

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.play.session import Session
from lightsout_qt.startup import quick_start
from lightsout_qt.startup.application import Application
from lightsout_qt.storage.settings_file import default_path
from lightsout_qt.storage.store import Store
from lightsout_qt.ui.shell.window import Window


def run(options: Namespace) -> int:
    application = Application(options.platform)
    if options.self_test:
        from lightsout_qt.startup.self_test import self_test

        quick_start.end()
        return self_test(options.lang, options.screenshot)

    settings = options.settings or default_path()
    window: Window | None = None
    seen: set[str] = set()

    def report(_: object, error: BaseException, __: object) -> None:
        from lightsout_qt.startup.crash import report_crash

        report_crash(error, Path(os.path.realpath(settings)), window, seen)

    # Without a hook, Qt only prints what a slot raises.
    sys.excepthook = report
    # Everything is saved as it happens, so Ctrl+C in the terminal can end the game at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A search on another thread then holds up a frame for a millisecond at most.
    sys.setswitchinterval(0.001)
    level = Level(options.level) if options.level else None
    window = Window(Session(Store(settings), level, options.seed), options.lang)
    window.show()
    quick_start.end()
    window.report_troubles()
    application.file_opened.connect(lambda name: window.commands.importer.open_file(name))
    if options.board is not None:
        window.commands.importer.open_argument(options.board)
    return application.exec()
