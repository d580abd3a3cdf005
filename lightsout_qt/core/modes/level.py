"""A freshly dealt board of some game at some level."""

from dataclasses import dataclass
from functools import cached_property, partial

from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.modes.display import Header, Link
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.mode import Context, EarlierHelp, Mode
from lightsout_qt.core.modes.score import Score, clock_face
from lightsout_qt.core.modes.tables import Changes, Records, Table, require
from lightsout_qt.core.modes.tally import Tally
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import CancelCheck

LEVEL_NAMES = {
    Level.EASY: Message("Easy"),
    Level.MEDIUM: Message("Medium"),
    Level.HARD: Message("Hard"),
    Level.EXPERT: Message("Expert"),
    Level.RANDOM: Message("Random"),
}


def _game_and_level(name: str) -> tuple[Rules, Level]:
    key, level = name.split(".")
    return rules_for(key), Level(level)


BESTS = Table("best", Score.parse, _game_and_level)
TALLIES = Table("statistics", Tally.parse, _game_and_level)
_LAST_LEVELS = Table("levels", Level, rules_for)


def last_game(records: Records) -> Rules:
    return rules_for(records.get("session/game") or "classic")


def last_level(records: Records, rules: Rules) -> Level:
    return _LAST_LEVELS.get(records, game_key(rules)) or Level.EASY


def level_record(records: Records, key: str, level: Level) -> tuple[Score | None, Tally]:
    name = f"{key}.{level}"
    return BESTS.get(records, name), TALLIES.get(records, name) or Tally()


def games_with_scores(records: Records) -> list[str]:
    return sorted({name.split(".")[0] for name in records.group(BESTS.group)})


def erase_scores(records: Records) -> Changes:
    return BESTS.erase(records) | TALLIES.erase(records)


@dataclass(frozen=True)
class LevelMode(Mode):
    game_rules: Rules
    level: Level
    seed: int

    kind = "level"
    tables = BESTS, TALLIES, _LAST_LEVELS
    resumes = False
    saves_untouched = True  # Its time counts from when it is first shown.

    @classmethod
    def parse(cls, detail: str, start: Board) -> Mode:
        level, seed = detail.split(":")
        require(in_catalog(start.rules))
        return cls(start.rules, Level(level), int(seed, 16))

    @property
    def detail(self) -> str:
        return f"{self.level}:{self.seed:x}"

    @cached_property
    def slot(self) -> str:
        return game_key(self.rules)

    @property
    def rules(self) -> Rules:
        return self.game_rules

    def deal(self, cancelled: CancelCheck | None = None) -> Deal:
        return deal_level(self.rules, self.level, self.seed, cancelled=cancelled)

    def header(self, context: Context) -> Header:
        return Header(level=self.level)

    def earlier_help(self, records: Records) -> EarlierHelp:
        # Easy has so few boards that a hinted one soon comes round again.
        return EarlierHelp.FORGIVEN

    def bookmark(self) -> Changes:
        return {"session/game": self.slot, f"{_LAST_LEVELS.group}/{self.slot}": self.level.value}

    def best(self, records: Records) -> Score | None:
        return BESTS.get(records, self._name)

    def record(self, game: Game, context: Context) -> Changes:
        changes = BESTS.update(self._name, self._score(game, context.records).or_better)
        return changes | TALLIES.update(
            self._name, lambda tally: (tally or Tally()).plus(game, self._deal_name)
        )

    def news(self, game: Game, context: Context) -> tuple[Message, ...]:
        score, news = self._score(game, context.records), []
        if score.seconds is not None:
            news.append(Message("Time: {time}", time=clock_face(score.seconds)))
        if score.beats(self.best(context.records)):
            news.append(Message("A new best for {level}.", level=LEVEL_NAMES[self.level]))
        return tuple(news)

    def progress_text(self, records: Records) -> Message | None:
        run = self._tally(records).run
        in_a_row = Counted("%n perfect game in a row", "%n perfect games in a row", run)
        return in_a_row if run > 1 else None

    def next_link(self, context: Context) -> Link:
        return Link(Message("New game"), partial(LevelMode, self.rules, self.level))

    def after_win(self, context: Context) -> Link:
        return self.next_link(context)._replace(label=Message("Next puzzle"))

    @property
    def _name(self) -> str:
        return f"{self.slot}.{self.level}"

    @property
    def _deal_name(self) -> str:
        return f"{self.seed & 0xFFFFFFFF:x}"

    def _tally(self, records: Records) -> Tally:
        return TALLIES.get(records, self._name) or Tally()

    def _score(self, game: Game, records: Records) -> Score:
        is_replay = self._tally(records).has_counted(self._deal_name)
        if game.helped or is_replay or not game.timed:
            return game.score
        return game.score._replace(seconds=game.milliseconds // 1000)
