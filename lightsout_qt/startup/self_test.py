"""`--self-test`: plays a game in the real window, and checks that every bundled part loads."""

import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.play.session import Session
from lightsout_qt.storage.store import Store
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.screens.play.screen import PlayScreen
from lightsout_qt.ui.screens.routes import CHOOSER, HOME_OF
from lightsout_qt.ui.shell import sound
from lightsout_qt.ui.shell.window import Window
from lightsout_qt.ui.text.i18n import tr

_PATIENCE_MS = 10_000


class Failure(Exception):
    """A check that did not pass, as opposed to an unexpected error."""


def self_test(language: str | None, screenshot: Path | None) -> int:
    """Returns the exit code."""
    raised: list[BaseException] = []
    sys.excepthook = lambda _, error, __: raised.append(error)
    try:
        with tempfile.TemporaryDirectory() as folder:
            settings = Path(folder, "settings.ini")
            window = Window(Session(Store(settings), Level.MEDIUM, seed=1), language)
            window.show()
            try:
                _play(window, settings, screenshot)
                _check_parts(window, language)
            finally:
                window.close()
    except Exception as error:
        raised.append(error)
    for each in raised:
        cause = each if isinstance(each, Failure) else "".join(traceback.format_exception(each))
        print(f"Self-test failed: {cause}", file=sys.stderr)
    if not raised:
        print("Self-test passed.")
    return int(bool(raised))


def _play(window: Window, settings: Path, screenshot: Path | None) -> None:
    play, start = window.navigator.game_screen, window.session.model.game
    assert isinstance(play, PlayScreen)
    _wait_for(window.windowHandle().isExposed, "the window did not appear")
    for cell in solve(start.board).presses:
        _click(play.view, cell)
    _wait_for(play.result.isVisible, "the result did not appear")
    if screenshot:
        _wait(300)  # For the last lamps to fade.
        _require(window.grab().save(str(screenshot), "PNG"), f"could not write {screenshot}")
    _require(window.session.model.game.perfect, "the shortest solution was not a perfect game")
    stored = start.mode.best(Store(settings).records)
    _require(stored is not None and stored.perfect, f"the stored score is {stored}")


def _check_parts(window: Window, language: str | None) -> None:
    _require(not window.windowIcon().pixmap(32).isNull(), "the icon did not load")
    _require(bool(window.session.context.journey().puzzles), "the journey did not load")
    if language not in (None, "en"):
        _require(tr("Hint") != "Hint", "the translation did not load")
        close = QCoreApplication.translate("QPlatformTheme", "Close")
        _require(close != "Close", "Qt's own translation did not load")
    for route in (*HOME_OF.values(), CHOOSER):
        window.navigator.go(route)  # Screens are imported late, so a bundle could lack one.
    # This board has 2^20 solutions, which takes numpy.
    large = Rules(30, 30)
    _require(solve(Board(large, (1,) * large.size), time_limit=60).shortest, "numpy did not work")
    sounds = sound.Sounds(to_null_device=True)
    sounds.play(sound.PRESS)
    _wait_for(lambda: sounds.samples_played > 0, "the sound library did not work")
    sounds.close()


def _click(view: BoardView, cell: int) -> None:
    point = view.lamps.cell_rect(cell).center()
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, none),
    ):
        on_screen = view.viewport().mapToGlobal(point)
        event = QMouseEvent(kind, point, on_screen, left, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(view.viewport(), event)


def _wait_for(condition: Callable[[], bool], failure: str) -> None:
    for _ in range(_PATIENCE_MS // 20):
        if condition():
            return
        _wait(20)
    raise Failure(failure)


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _require(condition: bool, failure: str) -> None:
    if not condition:
        raise Failure(failure)
