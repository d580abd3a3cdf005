"""Places the card of last rows on a screen with a board."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QBoxLayout

from lightsout_qt.board.last_row_card import LastRowCard
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import Case
from lightsout_qt.screens.screen import BoardScreen

# In text heights: the width of one case, and the heights of two and of three lines of cases.
_ONE_CASE_WIDE = 5.4
_TWO_CASES_HIGH = 5.8
_THREE_CASES_HIGH = 7.5


class CardHolder(QObject):
    """Puts the card among the controls of a wide window, and next to the board in a narrow one."""

    def __init__(self, screen: BoardScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.card = LastRowCard(screen.window_style)
        screen.body_box.installEventFilter(self)
        screen.window_style.changed.connect(self._place)
        self._place()

    def display(self, rules: Rules, framed: tuple[Case, ...]) -> None:
        self.card.display(rules, framed)
        self.card.show()
        self._place()

    def hide(self) -> None:
        self.card.hide()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        screen = self._screen
        em = screen.window_style.em
        room = screen.body_box.size()
        layout = screen.aside if screen.window_style.wide else screen.body
        if layout.indexOf(self.card) < 0:
            is_shown = not self.card.isHidden()
            layout.addWidget(self.card, 1)
            self.card.setVisible(is_shown)
        direction = QBoxLayout.Direction.TopToBottom
        if screen.window_style.wide:
            self.card.setMinimumSize(0, em(_THREE_CASES_HIGH))
        elif self.card.needs_caption and not self.card.isHidden():
            self.card.setMinimumSize(0, room.height() // 3)
        elif room.width() > room.height():
            direction = QBoxLayout.Direction.LeftToRight
            self.card.setMinimumSize(em(_ONE_CASE_WIDE), 0)
        else:
            self.card.setMinimumSize(0, em(_TWO_CASES_HIGH))
        screen.body.setDirection(direction)
        # The board takes all the room beyond the card's least size.
        screen.body.setStretch(0, 100)
