"""The QApplication, fitted to the desktop that it runs on, and the wiring of the parts."""

import os
import signal
import sys
from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from lightsout_qt import __version__
from lightsout_qt.app.main_window import MainWindow
from lightsout_qt.app.troubleshooting import no_window_advice
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.session.session import Session
from lightsout_qt.storage.settings import default_path
from lightsout_qt.storage.store import Store
from lightsout_qt.worker import is_any_thread_working


def run(options: Namespace) -> int:
    """Open the window and play until it closes. Returns the exit code."""
    application = Application(options.platform)
    if options.self_test:
        from lightsout_qt.app.self_test import self_test

        return self_test(options.lang, options.screenshot)

    settings = options.settings or default_path()
    window: MainWindow | None = None
    reported: set[str] = set()

    def report(_: object, error: BaseException, __: object) -> None:
        from lightsout_qt.app.crash import report_crash

        report_crash(error, Path(os.path.realpath(settings)), window, reported)

    # Without a hook, Qt only prints what a slot raises.
    sys.excepthook = report
    # Everything is saved as it happens, so Ctrl+C in the terminal can end the game at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A search on another thread then holds up a frame for a millisecond at most.
    sys.setswitchinterval(0.001)
    level = Level(options.level) if options.level else None
    window = MainWindow(Session(Store(settings), level, options.seed), options.lang)
    if options.board is None and level is None and options.seed is None:
        window.navigator.return_to_followed()
    window.show()
    window.report_troubles()
    application.file_opened.connect(lambda name: window.commands.importer.open_file(name))
    if options.board is not None:
        window.commands.importer.open_argument(options.board)
    exit_code = application.exec()
    if is_any_thread_working():
        # All is saved by now. An orderly exit would take Qt apart under a thread that decodes a
        # picture, and decoding cannot be cancelled.
        os._exit(exit_code)
    return exit_code


class Application(QApplication):
    """The QApplication. It says why if it cannot start, and passes on files to open."""

    file_opened = Signal(str)
    """The Finder names a file in this way. Other file managers use the command line."""

    def __init__(self, platform: str | None) -> None:
        QApplication.setApplicationName("lightsout-qt")
        QApplication.setApplicationVersion(__version__)
        QApplication.setDesktopFileName("lightsout-qt")
        if sys.stderr:  # Without one, as on Windows, Qt's own message box is all that can be seen.
            _advise_instead_of_aborting()
        _reach_fcitx_through_ibus()
        super().__init__(_qt_arguments(platform))
        qInstallMessageHandler(None)
        self._not_yet_echoed = sys.argv[1:]
        """A Mac sends each argument of the command line again, as a file to open."""
        # On a Mac, Tab would otherwise pass over every button.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            if event.file() in self._not_yet_echoed:
                self._not_yet_echoed.remove(event.file())
            else:
                self.file_opened.emit(event.file())
            return True
        return super().event(event)


def _qt_arguments(platform: str | None) -> list[str]:
    arguments = ["lightsout-qt", "-style", "Fusion"]
    if platform:
        arguments += ["-platform", platform]
    if sys.platform == "linux" and not os.environ.get("QT_QPA_PLATFORMTHEME"):
        # Any desktop's portal tells of dark mode and contrast. For the rest, such as the font,
        # this theme asks the one that Qt would have chosen.
        arguments += ["-platformtheme", "xdgdesktopportal"]
    return arguments


def _reach_fcitx_through_ibus() -> None:
    """PySide6 has no plugin for the input method fcitx, which answers to the one for IBus too."""
    if os.environ.get("QT_IM_MODULE") in ("fcitx", "fcitx5"):
        os.environ["QT_IM_MODULE"] = "ibus"
        os.environ["IBUS_USE_PORTAL"] = "1"  # Otherwise Qt requires IBus itself to be installed.


def _advise_instead_of_aborting() -> None:
    """Qt aborts if it finds no window system. Have it exit with advice instead."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        said.append(text)
        if kind == QtMsgType.QtFatalMsg:
            plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            print(no_window_advice(plugins, "\n".join(said)), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
