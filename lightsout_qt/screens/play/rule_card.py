"""The card that tells a newcomer the classic rule."""

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.basics import label
from lightsout_qt.widgets.i18n import say
from lightsout_qt.widgets.window_style import WindowStyle

RULE = Message("A press flips a light and its neighbours. Switch them all off to win.")
_CENTRE = 4  # The middle cell of the picture's small board.


class RuleCard(QFrame):
    """The classic rule in a sentence, with a picture of one press."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self.setObjectName("rule")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._window_style = window_style
        self._picture = label(wrap=False)
        self._layout = QBoxLayout(window_style.stacking, self)
        self._layout.addWidget(self._picture)
        self._layout.addWidget(label(say(RULE)), 1)
        window_style.changed.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        window_style = self._window_style
        margin = window_style.em(0.8 if window_style.wide else 0.25)
        side = window_style.em(4.8 if window_style.wide else 2.6)
        self._layout.setDirection(window_style.stacking)
        self._layout.setContentsMargins(window_style.em(0.6), margin, window_style.em(0.6), margin)
        self._layout.setSpacing(margin)
        self._picture.setPixmap(self._before_and_after(side))

    def _before_and_after(self, side: int) -> QPixmap:
        theme = self._window_style.theme
        ratio = self.devicePixelRatioF()
        gap = side // 2
        dark = Board(Rules(3, 3), (0,) * 9)
        before = board_picture(dark.press(_CENTRE), theme, side, ratio, rings=(_CENTRE,))
        arrow = icons.icon_picture("arrow", theme.muted, gap, ratio)
        picture = icons.blank_pixmap(2 * side + gap, side, ratio)
        with QPainter(picture) as painter:
            painter.drawPixmap(0, 0, before)
            painter.drawPixmap(side, (side - gap) // 2, arrow)
            painter.drawPixmap(side + gap, 0, board_picture(dark, theme, side, ratio))
        return picture
