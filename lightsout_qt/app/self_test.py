"""`--self-test`: plays a game in the real window, and checks that every bundled part loads."""

import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage, QImageReader, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from lightsout_qt import api
from lightsout_qt.app import sound
from lightsout_qt.app.main_window import MainWindow
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.files.help_pages import help_page
from lightsout_qt.files.known_games import find_game
from lightsout_qt.screens.play.play_screen import PlayScreen
from lightsout_qt.screens.routes import CHOOSER, HOME_OF
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store
from lightsout_qt.widgets.i18n import tr

_PATIENCE_MS = 10_000
_POLL_MS = 20
_FRENCH = "Première énigme de la forêt"
_LOCK = """states: 1-7
goal: 4
lamps: 2 1 7 7
backward: yes
ends: stop
press 1: 1 back 2 3
press 2: 2
press 3: 2 3
press 4: 1 4 back 2 3
"""
_LOCK_MINIMUM = 15


class Failure(Exception):
    """A check that did not pass, as opposed to an unexpected error."""


def self_test(language: str | None, screenshot: Path | None) -> int:
    """Run every check on throwaway settings. Returns the exit code."""
    raised: list[BaseException] = []
    sys.excepthook = lambda _, error, __: raised.append(error)
    try:
        with tempfile.TemporaryDirectory() as folder:
            settings = Path(folder, "settings.ini")
            window = MainWindow(Session(Store(settings), Level.MEDIUM, seed=1), language)
            window.show()
            try:
                _play(window, settings, screenshot)
                _check_parts(window, language)
                _check_reading(Path(folder))
                _check_solving()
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


def _play(window: MainWindow, settings: Path, screenshot: Path | None) -> None:
    play = window.navigator.game_screen
    start = window.session.model.game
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


def _check_parts(window: MainWindow, language: str | None) -> None:
    _require(not window.windowIcon().pixmap(32).isNull(), "the icon did not load")
    _require(bool(help_page("how_to_play")), "the help did not load")
    _require(bool(window.session.context.journey().puzzles), "the journey did not load")
    if language not in (None, "en"):
        _require(tr("Hint") != "Hint", "the translation did not load")
        close = QCoreApplication.translate("QPlatformTheme", "Close")
        _require(close != "Close", "Qt's own translation did not load")
    for route in (*HOME_OF.values(), CHOOSER):
        window.navigator.go(route)  # Screens are imported late, so a bundle could lack one.
    sounds = sound.Sounds(to_null_device=True)
    sounds.play(sound.PRESS)
    _wait_for(lambda: sounds.samples_played > 0, "the sound library did not work")
    sounds.close()


def _check_reading(folder: Path) -> None:
    """The image plugins and chardet's models are files that a bundle could lack."""
    formats = {bytes(each.data()) for each in QImageReader.supportedImageFormats()}
    _require({b"jpeg", b"webp", b"gif"} <= formats, "an image plugin did not load")
    board = api.read("11010/01100/10001/00111/01000")
    image = QImage(420, 420, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        for cell, is_lit in enumerate(board.cells):
            colour = Qt.GlobalColor.yellow if is_lit else Qt.GlobalColor.darkBlue
            painter.fillRect(15 + 80 * (cell % 5), 15 + 80 * (cell // 5), 70, 70, colour)
    jpeg = folder / "board.jpg"
    _require(image.save(str(jpeg)), "a JPEG could not be written")
    _require(api.read_picture(jpeg) == board, "the board in a JPEG was misread")
    (reading,) = api.read_all(f"name: {_FRENCH}\nlamps: 110/100/000".encode("cp1252"))
    _require(reading.name == _FRENCH, f"Windows-1252 text was read as {reading.name!a}")


def _check_solving() -> None:
    # This board has 2^20 solutions, which takes numpy.
    large = Rules(30, 30)
    _require(solve(Board(large, (1,) * large.size), time_limit=60).shortest, "numpy did not work")
    lock = api.read(_LOCK)
    moves = solve(lock, time_limit=60).moves
    _require(len(moves) == _LOCK_MINIMUM and lock.press_all(moves).solved, "a lock was not solved")
    if (game := find_game("zelda-statues")) is None:
        raise Failure("the known games did not load")
    statues = game.variants[0].board.take_back(0)
    _require(solve(statues).presses == (0,), "a known game was not solved")


def _click(view: BoardView, cell: int) -> None:
    point = view.lamps.cell_rect(cell).center()
    left = Qt.MouseButton.LeftButton
    none = Qt.MouseButton.NoButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, none),
    ):
        on_screen = view.viewport().mapToGlobal(point)
        event = QMouseEvent(kind, point, on_screen, left, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(view.viewport(), event)


def _wait_for(condition: Callable[[], bool], failure: str) -> None:
    for _ in range(_PATIENCE_MS // _POLL_MS):
        if condition():
            return
        _wait(_POLL_MS)
    raise Failure(failure)


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _require(condition: bool, failure: str) -> None:
    if not condition:
        raise Failure(failure)
