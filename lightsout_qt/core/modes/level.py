"""A freshly dealt board of some game at some level."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.modes.display import Figure, best_figure
from lightsout_qt.core.modes.mode import (
    Context,
    EarlierHelp,
    Ending,
    Game,
    Header,
    Link,
    Mode,
)
from lightsout_qt.core.modes.records import Bookmarks, RecentGame, Records, Tally
from lightsout_qt.core.modes.score import Score, clock_face
from lightsout_qt.core.puzzle.presets import game_key
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck

LEVEL_NAMES = {
    Level.EASY: Message("Easy"),
    Level.MEDIUM: Message("Medium"),
    Level.HARD: Message("Hard"),
    Level.EXPERT: Message("Expert"),
    Level.RANDOM: Message("Random"),
}


@dataclass(frozen=True)
class LevelMode(Mode):
    """The board that a seed deals."""

    game_rules: Rules
    level: Level
    seed: int

    kind = "level"
    resumes = False
    saves_untouched = True  # Its time counts from when it is first shown.

    @cached_property
    def slot(self) -> str:
        return game_key(self.rules)

    @property
    def rules(self) -> Rules:
        return self.game_rules

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        return deal_level(self.rules, self.level, self.seed, cancelled=cancelled)

    def header(self, context: Context) -> Header:
        return Header(has_levels=True, level=self.level)

    def earlier_help(self, records: Records) -> EarlierHelp:
        # Easy has so few boards that a hinted one soon comes round again.
        return EarlierHelp.FORGIVEN

    def bookmark(self, bookmarks: Bookmarks) -> Bookmarks:
        levels = {**bookmarks.levels, self.slot: self.level}
        return bookmarks._replace(game=self.slot, levels=levels)

    def best(self, records: Records) -> Score | None:
        best, _ = records.level(self.slot, self.level)
        return best

    def record(self, game: Game, records: Records) -> Records:
        win = RecentGame(self._deal_name, max(0, len(game.presses) - game.minimum), game.helped)
        tally = self._tally(records).plus(win, perfect=game.perfect)
        name = (self.slot, self.level)
        records = records.with_score(name, self._score(game, records))
        return replace(records, tallies={**records.tallies, name: tally})

    def figures(self, game: Game, records: Records) -> tuple[Figure, ...]:
        with_help = records.lower_with_help(self.slot, self.level)
        return *game.figures, best_figure(self.best(records), with_help)

    def with_news(self, ending: Ending, game: Game, context: Context, before: Records) -> Ending:
        score = self._score(game, before)
        lines = ending.lines
        if score.seconds is not None:
            lines += (Message("Time: {time}", time=clock_face(score.seconds)),)
        best = self.best(before)
        level = LEVEL_NAMES[self.level]
        news = score.news(best, Message("A new best for {level}.", level=level))
        if not game.helped and (best is None or best.helped):
            news = Message("Your first win without help on {level}.", level=level)
        return ending._replace(lines=lines, new_best=news)

    def progress_text(self, records: Records) -> Message | None:
        run = self._tally(records).run
        in_a_row = Counted("%n perfect game in a row", "%n perfect games in a row", run)
        return in_a_row if run > 1 else None

    def next_link(self, context: Context) -> Link:
        return Link(Message("New game"), partial(LevelMode, self.rules, self.level))

    def after_win(self, context: Context) -> Link:
        return self.next_link(context)._replace(label=Message("Next puzzle"))

    @property
    def _deal_name(self) -> str:
        """A short name for the board, by which the statistics know a replay."""
        return f"{self.seed & 0xFFFFFFFF:x}"

    def _tally(self, records: Records) -> Tally:
        _, tally = records.level(self.slot, self.level)
        return tally

    def _score(self, game: Game, records: Records) -> Score:
        """The score, with its time only for a first and unaided try."""
        is_replay = self._tally(records).has_counted(self._deal_name)
        if game.helped or is_replay or not game.timed:
            return game.score
        return game.score._replace(seconds=game.milliseconds // 1000)
