"""Two parts of the result: the named stars, and the boards of a sprint."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.modes.score import Stars
from lightsout_qt.widgets.basics import OneLineLabel, label
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import stars_picture
from lightsout_qt.widgets.names import stars_in_words
from lightsout_qt.widgets.window_style import WindowStyle

_BOARD_TO_REVIEW = 3.6  # In text heights.


class NamedStars(QWidget):
    """The three stars, each over what it is for."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._names = tr("Solved"), tr("No help"), tr("Fewest presses")
        self._stars = [label(wrap=False) for _ in self._names]
        self._captions = [OneLineLabel(name, "caption") for name in self._names]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for column, caption in enumerate(self._captions):
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(self._stars[column], 0, column)
            grid.addWidget(caption, 1, column)

    def display(self, earned: Stars, size: int) -> None:
        theme = self._window_style.theme
        ratio = self.devicePixelRatioF()
        self._stars[0].setAccessibleName(stars_in_words(sum(earned)))
        for index, name in enumerate(self._names):
            self._stars[index].setPixmap(stars_picture(earned[index], theme, size, ratio, of=1))
            if earned[index]:
                spoken = tr("{star}: star earned", star=name)
            else:
                spoken = tr("{star}: no star", star=name)
            self._captions[index].setAccessibleName(spoken)

    def spoken(self) -> str:
        return ". ".join(each.accessibleName() for each in (self._stars[0], *self._captions))


class SolvedBoards(QListWidget):
    """The boards of a sprint, each with how far it went past its minimum, if it was won."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def display(self, games: Sequence[Game]) -> None:
        self.clear()
        for number, game in enumerate(games, 1):
            presses = len(game.presses)
            minimum = game.minimum
            outcome = "★" if game.perfect else f"+{presses - minimum}"
            item = QListWidgetItem(outcome if game.won else "–", self)
            side = self._window_style.em(_BOARD_TO_REVIEW)
            ratio = self.devicePixelRatioF()
            picture = board_picture(game.start, self._window_style.theme, side, ratio)
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)  # Qt would tint the lamps.
            item.setIcon(icon)
            name = tr(
                "Board {number}. Presses: {presses}. Minimum: {minimum}.",
                number=number,
                presses=presses,
                minimum=minimum,
            )
            if not game.won:
                name += " " + tr("Time is up.")
            item.setToolTip(name)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, name)
        self.setCurrentRow(0)

    def fit(self, width: int, most_lines: int) -> None:
        """Take the size of the boards, on as few lines as `width` allows."""
        em = self._window_style.em
        side = em(_BOARD_TO_REVIEW)
        tile = QSize(side + em(0.7), side + self._window_style.line_height + em(0.6))
        self.setIconSize(QSize(side, side))
        self.setGridSize(tile)
        scroll_bar = em(1)
        across = max(1, min(self.count(), (width - scroll_bar) // tile.width()))
        lines = min(most_lines, math.ceil(self.count() / across))
        self.setFixedSize(across * tile.width() + scroll_bar, lines * tile.height())
