"""Climb: one try at each board. A win in the minimum goes up a rung, and all else goes down."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.rungs import deal_rung, rung_rules
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Figure, Summary, result_sentence
from lightsout_qt.core.modes.ladder import Event, Ladder
from lightsout_qt.core.modes.mode import (
    Context,
    EarlierHelp,
    Ending,
    Game,
    Header,
    Link,
    MenuEntry,
    Mode,
    News,
    Price,
    Step,
)
from lightsout_qt.core.modes.records import Records
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck

_DOUBLE_CLICK_MS = 1000
_TASK = Message("You get one try. Win in the fewest presses to go up a rung.")
_RULE = Message("Win in the minimum to go up. Undo, Restart or help sends you down.")
_COUNTED = Message("This board no longer changes your rung.")
_SLIPS = {
    Event.MISSED: Message("You missed the minimum."),
    Event.UNDONE: Message("You used Undo."),
    Event.RESTARTED: Message("You restarted."),
    Event.HELPED: Message("You had help."),
    Event.GIVEN_UP: Message("You gave up."),
}


@dataclass(frozen=True)
class ClimbMode(Mode):
    """The board that is dealt on a rung, after so many tries have counted."""

    rung: int = 1
    tries: int = 0
    anew: bool = field(default=False, compare=False)
    """Whether the player asked for the next board, even in place of an unfinished one."""

    kind = "climb"
    entry = MenuEntry(Message("Climb"), _TASK, "Ctrl+7", lambda seed: ClimbMode())
    saves_untouched = True  # Or a look at it in Solve would be forgiven with the next deal.
    deals_at_once = True
    has_clock = False

    @classmethod
    def summary(cls, context: Context) -> Summary:
        ladder = context.records.ladder
        rung = Figure(str(ladder.rung), Message("Rung"), _rung(ladder))
        return Summary(Message("Climb"), (rung, _highest(ladder)))

    @property
    def slot(self) -> str:
        return "climb"

    @cached_property
    def rules(self) -> Rules:
        return rung_rules(self.rung, self.tries)

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        return deal_rung(self.rung, self.tries)

    def gives_up(self, game: Game) -> bool:
        # Give up takes the place of Next puzzle, where a double click must not cost a rung.
        is_meant = game.begun or game.milliseconds >= _DOUBLE_CLICK_MS
        return self.anew and is_meant and isinstance(game.mode, ClimbMode)

    def up_to_date(self, records: Records) -> "ClimbMode":
        return ClimbMode(records.ladder.rung, records.ladder.tries)

    def header(self, context: Context) -> Header:
        ladder = context.records.ladder
        return Header(_rung(ladder), news=self._news(ladder))

    def earlier_help(self, records: Records) -> EarlierHelp:
        # The low rungs have so few boards that a hinted one soon comes round again.
        return EarlierHelp.FORGIVEN

    def help_price(self, records: Records) -> Price | None:
        return Price.RUNG if self._is_open(records.ladder) else None

    def track(self, game: Game, records: Records) -> Records:
        ladder = records.ladder
        if not self._is_open(ladder):
            return records
        return replace(records, ladder=ladder.after(_event(game, ladder)))

    def ending(self, game: Game, context: Context, before: Records) -> Ending:
        ladder = context.records.ladder
        result = result_sentence(len(game.presses), game.minimum, proven=game.proven)
        buttons = Step.REVIEW, self.next_link(context)
        if ladder.latest is not Event.WON:
            return Ending(Message("Solved!"), (result, *self._news(ladder).sentences), buttons)
        if not self._is_open(before.ladder):
            return Ending(Message("Solved!"), (result, _COUNTED), buttons)
        is_highest = ladder.highest > before.ladder.highest
        new_best = Message("This is your highest rung yet.") if is_highest else None
        up = Message("Up to rung {rung}!", rung=ladder.rung)
        return Ending(up, (result,), buttons, game.stars, new_best)

    def figures(self, game: Game, records: Records) -> tuple[Figure, ...]:
        return *game.figures, _highest(records.ladder)

    def next_link(self, context: Context) -> Link:
        is_open = self._is_open(context.records.ladder)
        label = Message("Give up") if is_open else Message("Next puzzle")
        return Link(label, lambda seed: ClimbMode(anew=True))

    def _is_open(self, ladder: Ladder) -> bool:
        """Whether this board has yet to count."""
        return self.tries == ladder.tries

    def _news(self, ladder: Ladder) -> News:
        """How this try went. A board that was given up has gone, so the next one tells of it."""
        if self._is_open(ladder) and ladder.latest is not Event.GIVEN_UP:
            return News((_RULE,))
        if ladder.tries > self.tries + 1 or ladder.latest in (Event.NONE, Event.BEGUN):
            return News((_COUNTED,))
        if ladder.latest is Event.WON:
            return News(())  # The result tells of a win.
        back = Message("Back to rung {rung}.", rung=ladder.rung)
        return News((_SLIPS[ladder.latest], back), "bad")


def _event(game: Game, ladder: Ladder) -> Event:
    """What has happened to the open try, now that it stands at `game`."""
    if game.helped:
        return Event.HELPED
    if game.given_up:
        return Event.GIVEN_UP
    if game.undone:
        return Event.UNDONE
    if not game.presses:
        return Event.RESTARTED if ladder.latest is Event.BEGUN else Event.NONE
    if len(game.presses) < game.minimum:
        return Event.BEGUN
    return Event.WON if game.perfect else Event.MISSED


def _rung(ladder: Ladder) -> Message:
    return Message("Rung: {rung}", rung=ladder.rung)


def _highest(ladder: Ladder) -> Figure:
    spoken = Message("Highest rung: {rung}", rung=ladder.highest)
    return Figure(str(ladder.highest), Message("Highest"), spoken)
