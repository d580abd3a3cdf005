"""The player's notes, which every press flips while Notes is open. They are never help."""

from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.teaching.chasing import Case, cases_at_hand
from lightsout_qt.core.teaching.shortening import offered_patterns
from lightsout_qt.session.session import Session


class Notes:
    """The state of Notes: whether it is open, and which cells bear a note.

    The game keeps the notes as they were at its start, and the presses since then flip them. So a
    chase leaves notes on the presses that mattered, and pressing those rubs them out again.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._store = session.store
        self._model = session.model
        self._shortening: Board | None = None
        """The one puzzle for which Notes was opened by `shorten`."""
        self._puzzle = self._model.game.start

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
    def is_in_use(self) -> bool:
        """Whether Notes or the card of last rows is on show."""
        return self.is_open or self.shows_last_rows

    @property
    def cases(self) -> tuple[Case, ...]:
        """The card's cases for the last row that the player has chased the lights to."""
        game = self._model.game
        return cases_at_hand(game.board, game.presses) if self._model.can_chase else ()

    @property
    def is_offered(self) -> bool:
        """Whether Notes has its button. The very first boards do without."""
        is_practice = self._model.game.mode.is_practice
        return self.is_in_use or (self._model.has_notes and not is_practice)

    @property
    def has_patterns(self) -> bool:
        return bool(offered_patterns(self._model.game.start.rules))

    @property
    def cells(self) -> frozenset[int]:
        """The cells that bear a note now."""
        game = self._model.game
        return self._flipped if game.won else game.notes ^ self._flipped

    def toggle(self) -> None:
        is_open = self.is_open
        self._shortening = None
        self._prefer(is_open=not is_open, last_rows=False)

    def toggle_last_rows(self) -> None:
        is_open = self.is_open
        was_shown = self.shows_last_rows
        self._shortening = None
        self._prefer(is_open=is_open, last_rows=not was_shown)

    def follow_puzzle(self) -> None:
        """Put the card of last rows away once another puzzle is on the board."""
        start = self._model.game.start
        if start != self._puzzle and self._store.preferences.last_rows:
            self._store.prefer("last_rows", False)
        self._puzzle = start

    def set_cells(self, cells: frozenset[int]) -> None:
        if not self._model.game.over:
            self._model.amend(self._model.game.with_notes(cells ^ self._flipped))

    def restart(self) -> None:
        """Start again. After a win with Notes open, the presses that mattered stay as notes."""
        if self._model.game.won and self._flipped:
            self.shorten()
        else:
            self._session.restart()

    def shorten(self) -> None:
        """Start again, with Notes open on the presses that have not cancelled out."""
        self._shortening = self._model.game.start
        self._session.restart_with_net_presses_as_notes()

    def advice(self) -> Message:
        """What to do with the notes as they are."""
        game = self._model.game
        cells = self.cells
        if game.won or not game.board.press_all(cells).solved:
            return Message("A press or a right click marks a light, or erases its mark.")
        if game.presses or len(cells) <= game.minimum or not self.has_patterns:
            return Message("Press the marked lights, in any order.")
        return Counted(
            "%n mark solves it. Try each quiet pattern to get down to {minimum}.",
            "%n marks solve it. Try each quiet pattern to get down to {minimum}.",
            len(cells),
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
