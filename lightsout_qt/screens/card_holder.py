"""Gives the card of last rows the place on a screen that costs the board least."""

from math import ceil

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QBoxLayout

from lightsout_qt.board.last_row_card import CAPTION_LINES, SMALLEST_PITCH, LastRowCard, cell_size
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import Case
from lightsout_qt.screens.screen import BoardScreen

_UNBOUNDED = QSize(2**24 - 1, 2**24 - 1)
# In text heights.
_PITCH = 1.1
_MOST_SHARE = 0.36
"""Of the board's room, in a narrow window."""


class CardHolder(QObject):
    """In a wide window it stands among the controls. In a narrow one it shares the board's room."""

    def __init__(self, screen: BoardScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.card = LastRowCard(screen.window_style)
        screen.aside.addWidget(self.card)
        screen.arranged.connect(self._place)
        self._place()

    def display(self, rules: Rules, framed: tuple[Case, ...]) -> None:
        is_new = rules != self.card.rules
        self.card.display(rules, framed)
        if is_new:
            self._place()
        self.card.show()

    def _place(self) -> None:
        screen = self._screen
        card = self.card
        layout = screen.aside if screen.window_style.wide else screen.body
        if layout.indexOf(card) < 0:
            is_shown = not card.isHidden()
            layout.addWidget(card)
            card.setVisible(is_shown)
        least = QSize(0, 0)
        most = _UNBOUNDED
        direction = QBoxLayout.Direction.TopToBottom
        if not screen.window_style.wide:
            room = screen.body_box.size()
            height = self._height_below(room)
            width = self._width_beside(room)
            below = min(room.width(), room.height() - height)
            if width and min(room.width() - width, room.height()) > below:
                direction = QBoxLayout.Direction.LeftToRight
                least = QSize(width, 0)
                most = QSize(width, most.height())
            else:
                least = QSize(0, height)
                most = QSize(most.width(), height)
        if (least, most) != (card.minimumSize(), card.maximumSize()):
            screen.body.setDirection(direction)
            card.setMinimumSize(least)
            card.setMaximumSize(most)

    def _height_below(self, room: QSize) -> int:
        em = self._screen.window_style.em
        card = self.card
        cell = cell_size(card.rules.columns, em(_PITCH))
        lines = ceil(
            card.list.count() * bool(card.listed) / max(1, (room.width() - 1) // cell.width())
        )
        caption_lines = (CAPTION_LINES + (not card.listed)) * card.needs_caption
        caption = caption_lines * self._screen.window_style.line_height
        return min(lines * cell.height() + caption, int(room.height() * _MOST_SHARE))

    def _width_beside(self, room: QSize) -> int | None:
        """Of one column with every case in it, if that can be read."""
        em = self._screen.window_style.em
        card = self.card
        pitches = () if card.needs_caption else range(em(_PITCH), em(SMALLEST_PITCH) - 1, -1)
        cells = (cell_size(card.rules.columns, pitch) for pitch in pitches)
        fitting = (cell for cell in cells if cell.height() * card.list.count() <= room.height())
        return next((cell.width() + 1 for cell in fitting), None)
