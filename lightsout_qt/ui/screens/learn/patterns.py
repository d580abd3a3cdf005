"""The three quiet patterns of the classic board, beside a task that uses one of them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.teaching.lessons.basics import classic_patterns
from lightsout_qt.core.teaching.shortening import Presses
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.widgets import label
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr

_SIDE = 6  # In text heights.


class Patterns(QWidget):
    """Only a wide window has room for it. The board shows the pattern at hand in any window."""

    def __init__(self, look: Look) -> None:
        super().__init__(visible=False)
        self._look = look
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(0)
        self._pictures = {pattern: label(wrap=False) for pattern in classic_patterns()}
        for column, picture in enumerate(self._pictures.values()):
            grid.addWidget(picture, 0, column)
            name = label(tr("Pattern {number}", number=column + 1), "caption", wrap=False)
            grid.addWidget(name, 1, column, Qt.AlignmentFlag.AlignTop)

    def display(self, current: Presses) -> None:
        self.setVisible(bool(current) and self._look.wide)
        if self.isHidden():
            return
        dark, side = Board(CLASSIC, CLASSIC.goal), self._look.em(_SIDE)
        for pattern, picture in self._pictures.items():
            ratio = self.devicePixelRatioF()
            picture.setPixmap(board_picture(dark, self._look.theme, side, ratio, pattern))
            picture.setEnabled(pattern == current)
