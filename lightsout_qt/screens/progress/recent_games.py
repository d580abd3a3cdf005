"""The chart of a level's recent wins."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QLabel,
)

from lightsout_qt.core.modes.records import RecentGame
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import draw_backing, stars_picture
from lightsout_qt.widgets.window_style import WindowStyle

_FEWEST_SLOTS = 12  # A first few games stay slim bars, and leave room for those to come.
_LOWEST_SCALE = 4  # One extra press must not look like a disaster.


class RecentGames(QLabel):
    """A bar for each recent win, as tall as the presses that it wasted. A perfect game is a star.

    It is a label, so that a screen reader takes it for text and reads the games out.
    """

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self._games: Sequence[RecentGame] = ()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(window_style.em(6.5))

    def display(self, games: Sequence[RecentGame]) -> None:
        self._games = games
        listed = tr(
            "Extra presses, oldest game first: {list}", list=", ".join(map(_in_words, games))
        )
        self.setAccessibleName(listed if games else tr("No wins yet"))
        self.setToolTip(self.accessibleName() if games else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._window_style.theme
        em = self._window_style.em
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            draw_backing(painter, self.rect(), self._window_style, focused=self.hasFocus())
            painter.setPen(QColor(theme.muted))
            if self._games:
                self._draw_games(painter, box.adjusted(em(0.6), em(0.8), -em(0.7), -em(0.8)))
            else:
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.accessibleName())

    def _draw_games(self, painter: QPainter, area: QRectF) -> None:
        theme = self._window_style.theme
        most = max(_LOWEST_SCALE, *(game.extra_presses for game in self._games))
        plot = self._draw_scale(painter, area, most)
        slot = plot.width() / max(_FEWEST_SLOTS, len(self._games))
        width = min(0.7 * slot, self._window_style.em(1))
        star_size = min(slot, self._window_style.em(1.1))
        star = stars_picture(1, theme, star_size, self.devicePixelRatioF(), of=1)
        size = star.deviceIndependentSize()
        for index, game in enumerate(self._games):
            foot = QPointF(plot.left() + (index + 0.5) * slot, plot.bottom())
            if game.extra_presses or game.helped:
                height = max(3, plot.height() * game.extra_presses / most)
                painter.setPen(QPen(QColor(theme.muted), 1))
                painter.setBrush(QColor(theme.surface if game.helped else theme.muted))
                bar = QRectF(foot.x() - width / 2, foot.y() - height, width, height)
                painter.drawRoundedRect(bar, width / 5, width / 5)
            else:
                painter.drawPixmap(foot - QPointF(size.width() / 2, size.height()), star)

    def _draw_scale(self, painter: QPainter, area: QRectF, most: int) -> QRectF:
        """Draws the lines for 0 and `most`, and returns the room beside their numbers."""
        metrics = painter.fontMetrics()
        numbers = metrics.horizontalAdvance(f"+{most}")
        plot = area.adjusted(numbers + self._window_style.em(0.4), 0, 0, 0)
        for text, y in ((f"+{most}", plot.top()), ("0", plot.bottom())):
            box = QRectF(area.left(), y - metrics.height() / 2, numbers, metrics.height())
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, text)
            painter.setOpacity(0.3)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setOpacity(1)
        return plot


def _in_words(game: RecentGame) -> str:
    extra = game.extra_presses
    return tr("{presses} with help", presses=extra) if game.helped else str(extra)
