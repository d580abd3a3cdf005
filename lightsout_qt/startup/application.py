"""The QApplication, fitted to the desktop that it runs on."""

import os
import sys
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
from lightsout_qt.startup.advice import no_window_advice


class Application(QApplication):
    file_opened = Signal(str)
    """The Finder names a file in this way. Other file managers use the command line."""

    def __init__(self, platform: str | None) -> None:
        QApplication.setApplicationName("lightsout-qt")
        QApplication.setApplicationVersion(__version__)
        QApplication.setDesktopFileName("lightsout-qt")
        _advise_instead_of_aborting()
        super().__init__(_qt_arguments(platform))
        qInstallMessageHandler(None)
        # On a Mac, Tab would otherwise pass over every button.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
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


def _advise_instead_of_aborting() -> None:
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        said.append(text)
        if kind == QtMsgType.QtFatalMsg:
            plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            print(no_window_advice(plugins, "\n".join(said)), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
