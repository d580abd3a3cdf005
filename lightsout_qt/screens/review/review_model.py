"""The review of a finished game: which slide is shown, and what seeing a solution costs."""

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.teaching.review import Review, review
from lightsout_qt.screens.review.slides import OwnGame, ShortestSolution, Slides
from lightsout_qt.session.session import Session
from lightsout_qt.worker import BackgroundTask, fits_in_a_frame


class ReviewModel(QObject):
    """The steps of a game, or those of a shortest solution, which cost the star of another try."""

    changed = Signal()

    def __init__(self, session: Session, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.game = game
        self.slides: Slides | None = None
        """None until the game has been gone through."""
        self.step = 0
        self.task = BackgroundTask(self)

    @property
    def has_price(self) -> bool:
        """Whether help can cost another try anything at all."""
        return self.game.mode.help_price(self._session.store.records) is not None

    @property
    def is_paid(self) -> bool:
        """Whether another try has lost its star already."""
        return self.game.helped or self._session.was_revealed(self.game.start)

    @property
    def shows_solution(self) -> bool:
        return isinstance(self.slides, ShortestSolution)

    @property
    def last(self) -> int:
        return len(self.slides.presses) if self.slides else 0

    def start(self) -> None:
        """Goes through the game, in the background unless that is quick."""
        game = self.game
        self.task.start(
            lambda cancelled: review(game.start, game.presses, cancelled, game.score.minimum),
            self._show_game,
            instant=fits_in_a_frame(game.start.rules),
        )

    def go_to(self, step: int) -> None:
        """Goes to this step, or to the nearer end."""
        self.step = min(max(step, 0), self.last)
        self.changed.emit()

    def toggle_solution(self) -> None:
        """Pays the star and shows a shortest solution, or returns from it to the player's game."""
        if not self.slides:
            return
        if self.shows_solution:
            self._show_game(self.slides.review)
        else:
            self._session.reveal(self.game.start)
            self.slides = ShortestSolution(self.game, self.slides.review)
            self.go_to(0)

    def _show_game(self, result: Review) -> None:
        self.slides = OwnGame(self.game, result)
        self.go_to(0)
