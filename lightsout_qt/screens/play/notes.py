"""Notes: the player's marks, which every press flips while Notes is open. They are never help."""

from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.teaching.shortening import offered_patterns
from lightsout_qt.session.session import Session


class Notes:
    """The game keeps the marks as they were at its start, and the presses since then flip them.

    So a chase leaves marks on the presses that mattered, and pressing those rubs them out again.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.store
        self._model = session.model
        self._shortening: Board | None = None
        """The one puzzle for which Notes was opened from its result."""

    @property
    def is_open(self) -> bool:
        is_wanted = self._store.preferences.notes or self._is_shortening
        return is_wanted and self._model.has_notes

    @property
    def shows_last_rows(self) -> bool:
        """Whether the card of last rows stands in place of the quiet patterns."""
        is_wanted = self._store.preferences.last_rows and not self._is_shortening
        return is_wanted and self._model.can_chase

    @property
    def has_patterns(self) -> bool:
        return bool(offered_patterns(self._model.game.start.rules))

    @property
    def marks(self) -> frozenset[int]:
        game = self._model.game
        return self._flipped if game.won else game.notes ^ self._flipped

    @property
    def can_shorten(self) -> bool:
        """Whether the game was won in more presses than it needed, and marks can show which."""
        game = self._model.game
        rules = self._model.game.start.rules
        is_long = game.won and not game.played_out and len(game.presses) > game.minimum
        return is_long and self._model.has_notes and rules.states == 2

    def toggle(self) -> None:
        is_open = self.is_open
        self._shortening = None
        self._prefer(is_open=not is_open, last_rows=False)

    def toggle_last_rows(self) -> None:
        was_shown = self.shows_last_rows
        self._shortening = None
        self._prefer(is_open=True, last_rows=not was_shown)

    def set_marks(self, marks: frozenset[int]) -> None:
        if not self._model.game.over:
            self._model.amend(self._model.game.with_notes(marks ^ self._flipped))

    def restart(self) -> None:
        """After a win, the presses that mattered stay as marks."""
        if self._model.game.won and self._flipped:
            self.shorten()
        else:
            self._session.restart()

    def shorten(self) -> None:
        """Start again, with Notes open on the presses that have not cancelled out."""
        self._shortening = self._model.game.start
        self._session.restart_with_net_presses_as_notes()

    def advice(self) -> Message:
        """What to do with the marks as they are."""
        game = self._model.game
        marks = self.marks
        if game.won or not game.board.press_all(marks).solved:
            return Message("Each press flips its light’s mark. So does a right click.")
        if game.presses or len(marks) <= game.minimum or not self.has_patterns:
            return Message("Press the marked lights, in any order.")
        return Counted(
            "%n mark solves it. Try each quiet pattern to find {minimum}.",
            "%n marks solve it. Try each quiet pattern to find {minimum}.",
            len(marks),
            minimum=game.minimum,
        )

    @property
    def _is_shortening(self) -> bool:
        return self._shortening == self._model.game.start

    @property
    def _flipped(self) -> frozenset[int]:
        return self._model.game.net_presses if self.is_open else frozenset()

    def _prefer(self, *, is_open: bool, last_rows: bool) -> None:
        if last_rows != self._store.preferences.last_rows:
            self._store.prefer("last_rows", last_rows)
        self._store.prefer("dots", is_open)
