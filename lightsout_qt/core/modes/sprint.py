"""Sprint: as many boards as can be solved in three minutes, each a little harder."""

from dataclasses import dataclass, field, replace
from math import isqrt

from lightsout_qt.core.dealing.dealer import Deal, deal
from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.modes.display import Figure, Summary
from lightsout_qt.core.modes.mode import (
    Context,
    EarlierHelp,
    Ending,
    Game,
    Header,
    Link,
    MenuEntry,
    Mode,
    Remark,
    Step,
)
from lightsout_qt.core.modes.records import Records
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import CancelCheck

SECONDS = 180
BONUS_SECONDS = 3
_HIGHEST_MINIMUM = 12  # That of Expert.
_SEEDS_PER_SPRINT = 1000  # More than anyone solves, so that no two sprints share a seed.
_TASK = Message("Solve ever harder boards for three minutes.")
_SCORING = Message("Each scores a point. A perfect game adds {count} seconds.", count=BONUS_SECONDS)


@dataclass(frozen=True)
class SprintMode(Mode):
    """The next board of a sprint, with the boards solved so far."""

    seed: int
    solved: tuple[Game, ...] = ()
    best_before: int | None = None
    """The best as the sprint began. The stored one rises with each board, so a kill loses none."""
    anew: bool = field(default=False, compare=False)
    """Whether the player asked for a new sprint, even in place of one that is running."""

    kind = "sprint"
    entry = MenuEntry(
        Message("Sprint"),
        _TASK,
        "Ctrl+6",
        lambda seed: SprintMode(seed),
    )
    allows_help = False
    resumes = False

    @classmethod
    def invitation(cls, records: Records) -> Remark | None:
        if records.best_sprint:
            return None
        line = Message("How many boards can you solve in three minutes?")
        return Remark((line,), Link(Message("Sprint"), cls))

    @classmethod
    def summary(cls, context: Context) -> Summary:
        best = context.records.best_sprint
        spoken = Message("Best: {score}", score=best or Message("none"))
        return Summary(Message("Sprint"), (Figure(str(best or "–"), Message("Best"), spoken),))

    @property
    def seconds_allowed(self) -> int:
        return SECONDS + BONUS_SECONDS * sum(game.perfect for game in self.solved)

    @property
    def rules(self) -> Rules:
        return CLASSIC

    @property
    def points(self) -> int:
        """The boards solved, without any whose solution was looked up in Solve."""
        return sum(not game.helped for game in self.solved)

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        # One board of one press, two of two, three of three, and so on.
        minimum = min((1 + isqrt(8 * len(self.solved) + 1)) // 2, _HIGHEST_MINIMUM)
        return deal(
            CLASSIC, minimum, SeededRandom(self.seed * _SEEDS_PER_SPRINT + len(self.solved))
        )

    def header(self, context: Context) -> Header:
        return Header(Message("Sprint"))

    def earlier_help(self, records: Records) -> EarlierHelp:
        return EarlierHelp.FORGIVEN

    def record(self, game: Game, records: Records) -> Records:
        points = replace(self, solved=(*self.solved, game)).points
        return replace(records, best_sprint=max(records.best_sprint, points))

    def auto_next(self, game: Game, context: Context) -> "SprintMode":
        # Without its own earlier boards, or each would hold all those before it.
        solved = (*self.solved, replace(game, mode=SprintMode(self.seed)))
        return SprintMode(self.seed, solved, self._best_before(context.records))

    def briefing(self, game: Game, records: Records) -> Ending | None:
        if self.solved or game.touched or game.milliseconds:
            return None
        best = Message("Best: {score}", score=records.best_sprint or Message("none"))
        return Ending(Message("Sprint"), (_TASK, _SCORING), (Step.START,), afterword=best)

    def goes_on_with(self, game: Game) -> bool:
        return not self.anew and isinstance(game.mode, SprintMode) and not game.over

    def ending(self, game: Game, context: Context, before: Records) -> Ending:
        earlier = self._best_before(before)
        best = max(self.points, before.best_sprint)
        lines = Message("Score: {count}", count=self.points), Message("Best: {score}", score=best)
        # The last board leaves its sprint, so that another try at it is only practice.
        boards = (*self.solved, replace(game, mode=SharedMode(game.start)))
        ending = Ending(Message("Time is up."), lines, self.buttons(game, context), boards=boards)
        if earlier and self.points > earlier:
            return ending._replace(
                new_best=Message("A new best! Your old best was {count}.", count=earlier)
            )
        return ending

    def buttons(self, game: Game, context: Context) -> tuple[Step | Link, ...]:
        return Step.REVIEW, self.next_link(context)

    def figures(self, game: Game, records: Records) -> tuple[Figure, ...]:
        spoken = Message("Score: {count}", count=self.points)
        score = Figure(str(self.points), Message("Score"), spoken)
        return *game.figures, score

    def remark(self, game: Game, context: Context) -> Remark:
        if game.over:
            return Remark((Message("Choose a board to review it."),))
        was_perfect = self.solved and self.solved[-1].perfect
        bonus = Counted("Perfect: %n more second.", "Perfect: %n more seconds.", BONUS_SECONDS)
        if was_perfect and not game.presses:
            return Remark((bonus,))
        return Remark(())

    def progress_text(self, records: Records) -> Message | None:
        best = records.best_sprint
        return Message("Best: {score}", score=best) if best else None

    def next_link(self, context: Context) -> Link:
        return Link(Message("New sprint"), lambda seed: SprintMode(seed, anew=True))

    def _best_before(self, records: Records) -> int:
        return records.best_sprint if self.best_before is None else self.best_before
