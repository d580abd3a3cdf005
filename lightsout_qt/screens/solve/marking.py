"""Whether Solve shows an answer's presses, and what seeing them costs."""

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.modes.mode import Price
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.session.session import Session


class Marking(QObject):
    """The Mark presses setting. It tells the session of each answer that is seen, as help."""

    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.is_on = session.store.remembered.marking
        self.price: Price | None = None
        """What seeing the steps would cost a game. They are held back while there is a price."""
        self._reported: Board | None = None

    def toggle(self) -> None:
        self.is_on = not self.is_on
        self._session.store.remember(marking=self.is_on)
        self.changed.emit()

    def weigh(self, progress: SolutionProgress) -> None:
        """Finds out what is at stake, before anything of this answer is shown."""
        self.price = self._session.reveal_price(progress.start) if progress.left else None

    def pay(self, board: Board) -> None:
        self._session.reveal(board)

    def report_seen(self, progress: SolutionProgress) -> None:
        """Counts the presses on show as help, once for each plan."""
        if progress.base != self._reported:
            self._reported = progress.base
            for board in {progress.start, progress.base}:
                self._session.reveal(board)

    def forget(self) -> None:
        """Lets the same board be reported again, as it may have been dealt meanwhile."""
        self._reported = None
