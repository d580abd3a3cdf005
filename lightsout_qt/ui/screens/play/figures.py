"""The numbers that go with the board, the running clock, and the goal where it is not all off."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lightsout_qt.core.modes.display import Figure, time_figure
from lightsout_qt.core.puzzle.rules import Goal
from lightsout_qt.play.session import Session
from lightsout_qt.ui.board.picture import GoalPicture
from lightsout_qt.ui.parts.labels import FigureBox, FittedLabel
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr


class Figures(QWidget):
    def __init__(self, look: Look, session: Session) -> None:
        super().__init__()
        self._look, self._session = look, session
        self._goal_drawn: object = None
        self.boxes: list[FigureBox] = []
        self.goal = GoalPicture(look)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(2)
        self._goal_caption = FittedLabel("caption", tr("Goal"))
        self.row.addLayout(column := QVBoxLayout())
        column.addWidget(self.goal)
        column.addWidget(self._goal_caption)
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.refresh)

    def refresh(self) -> None:
        session, game = self._session, self._session.model.game
        figures = game.mode.figures(game, session.context.records)
        if session.shows_clock:
            figures += (time_figure(session.clock.seconds_shown),)
        if session.shows_clock and session.clock.running:
            self._tick.start(1005 - session.clock.milliseconds % 1000)
        self._show(figures)
        rules = game.start.rules
        self.goal.setVisible(has_goal := rules.named_goal is not Goal.OFF)
        self._goal_caption.setVisible(has_goal and self._look.wide)
        side = self._look.em(4.2 if self._look.wide else 3.2)
        wanted = rules, self._look.theme, side
        if has_goal and wanted != self._goal_drawn:
            self._goal_drawn = wanted
            self.goal.display(rules, side)

    def _show(self, figures: tuple[Figure, ...]) -> None:
        while len(self.boxes) < len(figures):
            self.row.insertWidget(len(self.boxes), box := FigureBox(), 1, Qt.AlignmentFlag.AlignTop)
            self.boxes.append(box)
        for index, box in enumerate(self.boxes):
            box.setVisible(index < len(figures))
            if index < len(figures):
                box.display(figures[index])
                box.caption.setMinimumWidth(box.caption.narrowest_line())
