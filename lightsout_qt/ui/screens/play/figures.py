"""Presses, Minimum and Best above the board, and the goal where it is not all off."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lightsout_qt.core.modes.game import Game, Score, Source
from lightsout_qt.ui.board.goal import Goal
from lightsout_qt.ui.parts.widgets import label
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr
from lightsout_qt.ui.text.names import score_in_words


class Figure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.value = label(style="figure", wrap=False)
        self.caption = label(style="caption")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.value)
        layout.addWidget(self.caption, 1)

    def display(self, value: str, caption: str, spoken: str) -> None:
        self.value.setText(value)
        self.value.setAccessibleName(spoken)
        self.caption.setText(caption)


class Figures(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._goal_drawn: object = None
        self.presses, self.minimum, self.best = Figure(), Figure(), Figure()
        self.goal = Goal(look)
        self._goal_box = QWidget()
        goal_layout = QHBoxLayout(self._goal_box)
        goal_layout.setContentsMargins(0, 0, 0, 0)
        goal_layout.addWidget(label(tr("Goal"), "caption", wrap=False))
        goal_layout.addWidget(self.goal)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 2)
        for figure in (self.presses, self.minimum, self.best):
            layout.addWidget(figure, 1)
        layout.addWidget(self._goal_box)

    def display(self, game: Game, best: Score | None) -> None:
        count, rules = len(game.presses), game.start.rules
        self.presses.display(str(count), tr("Presses"), tr("Presses: {count}", count=count))
        minimum = str(game.minimum) if game.proven else tr("at most {count}", count=game.minimum)
        self.minimum.display(minimum, tr("Minimum"), tr("Minimum: {count}", count=minimum))
        self.best.display(
            str(best.presses) if best else "–",
            tr("Best, with hints") if best and best.helped else tr("Best"),
            tr("Best: {score}", score=score_in_words(best)),
        )
        self.best.setVisible(game.origin.source is not Source.SHARED)
        self._goal_box.setVisible(any(rules.goal))
        wanted = rules, self._look.theme, self._look.font
        if any(rules.goal) and wanted != self._goal_drawn:
            self._goal_drawn = wanted
            self.goal.display(rules, self._look.em(3.4))
