"""What Notes and the coach put beside the board: the quiet patterns, or the card of last rows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget

from lightsout_qt.board.last_row_card import case_picture
from lightsout_qt.core.teaching.chasing import Case
from lightsout_qt.screens.card_holder import CardHolder
from lightsout_qt.screens.pattern_bar import PatternBar
from lightsout_qt.screens.play.notes import Notes
from lightsout_qt.screens.screen import BoardScreen
from lightsout_qt.widgets.advice import always_framed, case_in_words
from lightsout_qt.widgets.basics import button, label
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.labels import FittedLabel, StatusLine

# These lengths are in text heights.
_CASE_WIDTH = 4.6
_PATTERNS_NEXT_TO_BOARD = (13.4, 4.8)


class NotesPanel(QWidget):
    """The count of notes, the quiet patterns and Erase. The card takes their place when wanted."""

    def __init__(self, screen: BoardScreen, notes: Notes, status: StatusLine) -> None:
        super().__init__()
        self._screen = screen
        self._notes = notes
        self._model = screen.session.model
        self.patterns = PatternBar(screen.window_style)
        self._count = FittedLabel("sentence", left=True)
        self.patterns.notes_changed.connect(notes.set_cells)
        self._erase = button(tr("Erase"), lambda: notes.set_cells(frozenset()), "link")
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        row = QHBoxLayout()
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self.patterns, 1)
        self._layout.addLayout(row)
        row.addWidget(self._count, 1)
        row.addWidget(self._erase)
        screen.aside.addWidget(self, 0, Qt.AlignmentFlag.AlignBottom)
        self._holder = CardHolder(screen)
        self._case = label(wrap=False)
        status.row.insertWidget(0, self._case)

    @property
    def pattern(self) -> tuple[int, ...]:
        """The cells of the quiet pattern that lies over the notes."""
        return self.patterns.overlay.pattern if self.patterns.isVisibleTo(self._screen) else ()

    def refresh(self) -> None:
        rules = self._model.game.start.rules
        coach = self._model.coach
        cases = coach.cases if coach else ()
        coach_brings_card = coach is not None and self._screen.window_style.wide
        shows_card = self._notes.shows_last_rows or coach_brings_card
        self._place()
        self.setVisible(self._notes.is_open and not shows_card)
        if shows_card:
            self._holder.display(rules, cases if coach else self._notes.cases)
        else:
            self._holder.hide()
        if not self.isHidden():
            self._show_notes()
        # A narrow window has no room to spare, so there the coach shows only the case at hand.
        self._case.setVisible(bool(cases) and not shows_card and always_framed(rules))
        if not self._case.isHidden():
            self._show_case(cases[0])

    def _place(self) -> None:
        """Stand among the controls, or next to the board in a window with no height to spare."""
        screen = self._screen
        window_style = screen.window_style
        if window_style.short and not window_style.wide and self._notes.has_patterns:
            layout = screen.body
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self.patterns.setMinimumSize(*map(window_style.em, _PATTERNS_NEXT_TO_BOARD))
        else:
            layout = screen.aside
            self._layout.setDirection(window_style.stacking)
            self.patterns.setMinimumSize(0, 0)
        if layout.indexOf(self) < 0:
            layout.addWidget(self, 0, Qt.AlignmentFlag.AlignBottom)

    def _show_notes(self) -> None:
        game = self._model.game
        cells = self._notes.cells
        has_patterns = self._notes.has_patterns
        window_style = self._screen.window_style
        self.setEnabled(not game.over)
        self.patterns.setVisible(has_patterns)
        if has_patterns:
            self.patterns.display(game.start.rules, cells)
        self._count.setVisible(window_style.wide or window_style.short or not has_patterns)
        self._count.setText(tr("Marks: {count}", count=len(cells)))
        self._erase.setEnabled(bool(cells))

    def _show_case(self, case: Case) -> None:
        window_style = self._screen.window_style
        rules = self._model.game.start.rules
        pitch = min(window_style.em(1.2), round(window_style.em(_CASE_WIDTH) / rules.columns))
        ratio = self.devicePixelRatioF()
        self._case.setPixmap(
            case_picture(rules, case, window_style.theme, pitch, ratio, framed=True)
        )
        self._case.setAccessibleName(case_in_words(rules, case))
