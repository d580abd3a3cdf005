"""What stands above the board: the game and its levels, or a title, and then the figures."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lightsout_qt.board.thumbnails import GoalPicture
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.display import time_figure
from lightsout_qt.core.modes.level import LEVEL_NAMES
from lightsout_qt.core.puzzle.rules import Goal
from lightsout_qt.screens.routes import CHOOSER
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.session.session import Session
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.basics import Button, TitleBar
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.labels import FigureRow, FittedLabel
from lightsout_qt.widgets.names import game_name
from lightsout_qt.widgets.segments import Segments
from lightsout_qt.widgets.window_style import WindowShape, WindowStyle

_LEVELS = tuple(Level)
_SHORTEST_NAME = 5  # In text heights.
_BONUS_MS = 2500
_LAST_SECONDS = 20


class GameButton(Button):
    """The name of the game, cut short or as an icon where the levels need the room."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__("")
        self._window_style = window_style
        self._name = ""
        self.setToolTip(tr("Choose another game"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def display(self, name: str) -> None:
        self._name = name
        self.setAccessibleName(tr("Game: {name}", name=name))
        self._fit_text()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(f"{self._name} ▾") + self._window_style.em(1.5)
        return QSize(width, self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(
            self._window_style.em(2.2),
            self._window_style.em(1.7 if self._window_style.short else 2.2) + 4,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.text():
            side = self._window_style.em(1.4)
            ink = self._window_style.theme.text
            picture = icons.icon_picture("games", ink, side, self.devicePixelRatioF())
            with QPainter(self) as painter:
                painter.drawPixmap((self.width() - side) // 2, (self.height() - side) // 2, picture)

    def _fit_text(self) -> None:
        metrics = self.fontMetrics()
        room = self.width() - metrics.horizontalAdvance(" ▾") - self._window_style.em(1)
        name = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room)
        self.setText(
            f"{name} ▾"
            if name == self._name or room > self._window_style.em(_SHORTEST_NAME)
            else ""
        )
        self.updateGeometry()


class GameBar(QWidget):
    """The levels go beside the game's button if they fit, and under it otherwise."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__()
        self._window_style = context.window_style
        self._shown = ("", False)
        self.chooser = GameButton(context.window_style)
        self.chooser.clicked.connect(lambda: context.go(CHOOSER))
        self.levels = Segments([say(LEVEL_NAMES[level]) for level in _LEVELS])
        self.levels.chosen.connect(lambda index: context.session.choose_level(_LEVELS[index]))
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(5)
        self._layout.addWidget(self.chooser)
        self._layout.addWidget(self.levels, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        context.window_style.changed.connect(self._arrange)

    def display(self, name: str, level: Level | None, *, has_levels: bool) -> None:
        if (name, has_levels) != self._shown:
            self._shown = name, has_levels
            self.chooser.display(name)
            self.levels.setVisible(has_levels)
            self._arrange()
        self.levels.show_choice(_LEVELS.index(level) if level else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        levels = self.levels.sizeHint().width()
        direction = QBoxLayout.Direction
        spare = self.width() - levels - self._layout.spacing()
        in_one_line = (
            not self._window_style.wide and spare >= self.chooser.minimumSizeHint().width()
        )
        self._layout.setDirection(direction.LeftToRight if in_one_line else direction.TopToBottom)
        self.levels.setMinimumWidth(levels if in_one_line else 0)
        # A name that must be cut leaves the levels some air, and an icon leaves them all the rest.
        widest = self.width()
        if in_one_line and not self.levels.isHidden() and self.chooser.sizeHint().width() > spare:
            widest = spare - self._window_style.em(2)
            if widest < self._window_style.em(_SHORTEST_NAME + 2):
                widest = self.chooser.minimumSizeHint().width()
        self.chooser.setMaximumWidth(widest)


class TopBar:
    """The game's bar, or in its place a title with a way back."""

    def __init__(self, context: ScreenContext) -> None:
        self._context = context
        self.bar, self.header = GameBar(context), TitleBar("", self._go_back)

    def refresh(self, *, hidden: bool) -> None:
        session = self._context.session
        game = session.model.game
        title, back, has_levels, level = game.mode.header(session.context)
        name = say(title) if title else game_name(game.start.rules)
        self.bar.setVisible(back is None and not hidden)
        self.header.setVisible(back is not None and not hidden)
        if back:
            self.header.set_back(say(back.label))
            self.header.set_title(name)
        else:
            self.bar.display(name, level, has_levels=has_levels)

    def _go_back(self) -> None:
        session = self._context.session
        if back := session.model.game.mode.header(session.context).back:
            self._context.follow(back)


class TimeBar(QWidget):
    """The time that is left against a limit, and for a moment the seconds just earned."""

    def __init__(self, window_style: WindowStyle, session: Session) -> None:
        super().__init__()
        self._window_style = window_style
        self._session = session
        self._limit = self._earned = 0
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
        if limit > self._limit > 0:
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
    """The numbers of the game, the running clock, and the goal where it is not all off."""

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
        self.row.addLayout(column := QVBoxLayout())
        column.setAlignment(Qt.AlignmentFlag.AlignTop)
        column.addWidget(self.goal)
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
            self._tick.start(1005 - session.clock.milliseconds % 1000)
        self.numbers.display(figures)
        self.time_bar.refresh()
        rules = game.start.rules
        self.goal.setVisible(has_goal := rules.named_goal is not Goal.OFF)
        self._goal_caption.setVisible(has_goal and self._window_style.wide)
        side = self._window_style.em(
            4.2 if self._window_style.arrangement is WindowShape.SIDEBAR else 3.2
        )
        wanted = rules, game.mode.appearance, self._window_style.theme, side
        if has_goal and wanted != self._goal_drawn:
            self._goal_drawn = wanted
            self.goal.display(rules, side, game.mode.appearance)
