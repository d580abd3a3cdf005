"""The review of a won game: which slide is shown, and what seeing a solution costs."""

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.teaching.review import Review, review
from lightsout_qt.core.teaching.shortening import Waste
from lightsout_qt.screens.review.slides import OwnGame, ShortestSolution, Slides, WastedPresses
from lightsout_qt.session.session import Session
from lightsout_qt.worker import BackgroundTask, fits_in_a_frame

# Every press takes a solve, and this many solves of a small board pass unnoticed.
_INSTANT_PRESSES = 60


class ReviewModel(QObject):
    """Tabs of slides. The first slide that shows a solution costs the star of another try."""

    tab_changed = Signal()
    changed = Signal()

    def __init__(self, session: Session, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._revealed = False
        self.game = game
        self.tabs: list[Slides] = []
        """Empty until the game has been gone through."""
        self.waste: Waste | None = None
        self.tab = 0
        self.step = 0
        self.task = BackgroundTask(self)

    @property
    def slides(self) -> Slides:
        return self.tabs[self.tab]

    @property
    def is_paid(self) -> bool:
        """Whether another try has lost its star already."""
        return self._revealed or self.game.helped or self._session.was_revealed(self.game.start)

    @property
    def reach(self) -> int:
        """The last step that the player may see so far."""
        if not self.tabs:
            return 0
        return self.slides.last if self._revealed else self.slides.free - 1

    @property
    def is_at_price(self) -> bool:
        """Whether the next slide would be the first to show a solution."""
        return self.step == self.reach and self.step < self.slides.last

    def start(self) -> None:
        """Goes through the game, in the background unless that is quick."""
        game = self.game
        self.task.start(
            lambda cancelled: review(game.start, game.presses, cancelled, game.score.minimum),
            self._adopt,
            instant=fits_in_a_frame(game.start.rules) and len(game.presses) <= _INSTANT_PRESSES,
        )

    def choose_tab(self, tab: int) -> None:
        self.tab = tab
        if not self.slides.free:
            self._reveal()
        self.tab_changed.emit()
        self.go_to(0)

    def go_to(self, step: int) -> None:
        """Goes as near to this step as the player may."""
        if self.tabs:
            self.step = min(max(step, 0), self.reach)
            self.changed.emit()

    def show_solution(self) -> None:
        """Pays the star, and goes on to the slide that it buys."""
        self._reveal()
        self.go_to(self.step + 1)

    def _reveal(self) -> None:
        if not self._revealed:
            self._revealed = True
            self._session.reveal(self.game.start)

    def _adopt(self, result: Review) -> None:
        """Opens on the wasted presses if there are any, and else on the player's game."""
        start = self.game.start
        appearance = self.game.mode.appearance
        own_game = OwnGame(start, self.game.presses, result, appearance)
        self.tabs = [own_game, ShortestSolution(start, result, appearance)]
        self.waste = result.waste
        if self.waste:
            self.tabs.insert(0, WastedPresses(start, result, self.waste))
        self.choose_tab(0 if self.waste and self.waste.total else self.tabs.index(own_game))
