"""The numbers over the board, with the time that is left and the goal."""

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from lightsout_qt.board.thumbnails import GoalPicture
from lightsout_qt.core.modes.display import time_figure
from lightsout_qt.session.session import Session
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.labels import FigureRow, FittedLabel
from lightsout_qt.widgets.window_style import PANEL, WindowShape, WindowStyle

_BONUS_MS = 2500  # How long the seconds just earned stay in sight.
_LAST_SECONDS = 20  # From here on the bar is red.
_TICK_MS = 1005  # Just over a second, so that the next second has begun when the timer fires.


class TimeBar(QWidget):
    """The time that is left against a limit, and for a moment the seconds just earned."""

    def __init__(self, window_style: WindowStyle, session: Session) -> None:
        super().__init__()
        self._window_style = window_style
        self._session = session
        self._limit = 0
        self._earned = 0
        self._bonus_timer = QTimer(self, singleShot=True, interval=_BONUS_MS)
        self._bonus_timer.timeout.connect(self.update)

    @property
    def bonus(self) -> str:
        return f"+{self._earned}" if self._bonus_timer.isActive() else ""

    @property
    def share_left(self) -> float:
        return self._session.clock.seconds_shown / self._limit

    def refresh(self) -> None:
        limit = self._session.model.game.mode.seconds_allowed or 0
        if self._limit and limit > self._limit:
            self._earned = limit - self._limit
            self._bonus_timer.start()
        elif limit < self._limit:
            self._bonus_timer.stop()
        self._limit = limit
        self.setVisible(bool(limit))
        self.setFixedHeight(self._window_style.em(1.5))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self._window_style.em
        theme = self._window_style.theme
        track = QRectF(0, (self.height() - em(0.7)) / 2, self.width(), em(0.7))
        left = QRectF(track.topLeft(), QSizeF(track.width() * self.share_left, track.height()))
        is_short = self._session.clock.seconds_shown <= _LAST_SECONDS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for bar, colour in (
                (track, theme.raised),
                (left, theme.bad if is_short else theme.link),
            ):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(bar, em(0.35), em(0.35))
            if self.bonus:
                badge = QRectF(max(0, left.right() - em(3)), 0, em(3), self.height())
                painter.setBrush(QColor(theme.good))
                painter.drawRoundedRect(badge, em(0.75), em(0.75))
                font = self.font()
                font.setBold(True)
                font.setPixelSize(em(1.15))
                painter.setFont(font)
                painter.setPen(QColor(theme.window))
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, self.bonus)


class Figures(QWidget):
    """The numbers of the game, the running clock, and the goal if the mode shows it."""

    def __init__(self, window_style: WindowStyle, session: Session) -> None:
        super().__init__()
        self._window_style = window_style
        self._session = session
        self._goal_drawn: object = None
        self.numbers = FigureRow()
        self.goal = GoalPicture(window_style)
        self.row = QHBoxLayout()
        self.time_bar = TimeBar(window_style, session)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(self.row)
        layout.addWidget(self.time_bar)
        self.row.setSpacing(2)
        self.row.addWidget(self.numbers, 1, Qt.AlignmentFlag.AlignTop)
        self._goal_caption = FittedLabel("caption", tr("Goal"))
        column = QVBoxLayout()
        self.row.addLayout(column)
        column.setAlignment(Qt.AlignmentFlag.AlignTop)
        column.addWidget(self.goal, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self._goal_caption)
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        game = self._session.model.game
        figures = game.mode.figures(game, session.context.records)
        if session.shows_clock:
            figures += (time_figure(session.clock.seconds_shown),)
        if session.shows_clock and session.clock.running:
            self._tick.start(_TICK_MS - session.clock.milliseconds % 1000)
        self.numbers.display(figures)
        self.time_bar.refresh()
        self._show_goal()

    def _show_goal(self) -> None:
        window_style = self._window_style
        game = self._session.model.game
        rules = game.start.rules
        has_goal = game.mode.shows_goal
        self.goal.setVisible(has_goal)
        self._goal_caption.setVisible(has_goal and window_style.wide)
        # A slim panel has no room for the goal beside four figures.
        is_slim = window_style.wide and window_style.panel_width < window_style.em(PANEL)
        directions = QBoxLayout.Direction
        self.row.setDirection(directions.TopToBottom if is_slim else directions.LeftToRight)
        side = window_style.em(4.2 if window_style.arrangement is WindowShape.SIDEBAR else 3.2)
        wanted = (rules, game.mode.appearance, window_style.theme, side)
        if has_goal and wanted != self._goal_drawn:
            self._goal_drawn = wanted
            self.goal.display(rules, side, game.mode.appearance)
