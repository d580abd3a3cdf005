"""Scores, progress, saved games and preferences, as the rest of the game sees them."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.modes.game import Game, Origin, Score, Source
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.catalog import game_key
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.storage import records
from lightsout_qt.storage.preferences import Preferences
from lightsout_qt.storage.records import Tally
from lightsout_qt.storage.settings_file import Merge, SettingsFile

LEFT_SLOT = "left"
"""Holds the half-played game that was last replaced by another."""


def slot_for(start: Board, origin: Origin) -> str:
    """Each game, each journey puzzle and each day keeps a half-played board of its own."""
    if origin.source is Source.LEVEL:
        return game_key(start.rules)
    if origin.source is Source.JOURNEY:
        return f"journey-{encode(start).lower()}"
    return f"daily-{origin.name}" if origin.source is Source.DAILY else "shared"


class Store(QObject):
    preferences_changed = Signal()
    language_chosen = Signal()
    scores_reset = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.file = SettingsFile(path, records.is_valid)
        # Read once, so that a change in another window cannot restyle this one in mid-game.
        values = self.file.group("preferences")
        self.preferences = Preferences(
            values.get("theme", "system"),
            values.get("language", "system"),
            values.get("high_contrast") == "true",
            values.get("reduced_motion") == "true",
            values.get("sound") == "true",
        )

    def prefer(self, name: str, value: str | bool) -> None:
        self.preferences = Preferences(**{**self.preferences._asdict(), name: value})
        self.file.change({f"preferences/{name}": str(value).lower()})
        (self.language_chosen if name == "language" else self.preferences_changed).emit()

    def recall(self, name: str, default: str = "") -> str:
        return self.file.group("session").get(name, default)

    def remember(self, name: str, value: str) -> None:
        self.file.change({f"session/{name}": value}, after_frame=True)

    def last_level(self, rules: Rules) -> Level:
        return Level(self.file.get(f"levels/{game_key(rules)}") or Level.EASY)

    def saved_game(self, slot: str) -> Game | None:
        text = self.file.get(f"games/{slot}")
        return records.parse_game(text) if text else None

    def save_game(self, game: Game, left: Game | None) -> None:
        slot = slot_for(game.start, game.origin)
        changes = {
            "session/slot": slot,
            f"games/{slot}": records.game_text(game) if game.half_played else None,
            f"games/{LEFT_SLOT}": records.game_text(left) if left else None,
        }
        if game.origin.source is Source.LEVEL:
            changes |= {"session/game": slot, f"levels/{slot}": game.origin.name}
        self.file.change(changes, after_frame=True)

    def best(self, start: Board, origin: Origin) -> Score | None:
        text = self.file.get(_best_key(start, origin) or "")
        return records.parse_score(text) if text else None

    def record_win(self, game: Game) -> bool:
        """Store the score and clear the saved game in one write. Returns whether it is a best."""
        is_best = False

        def keep_better(text: str | None) -> str | None:
            nonlocal is_best
            is_best = text is None or game.score < records.parse_score(text)
            return records.score_text(game.score) if is_best else text

        def add_win(text: str | None) -> str:
            return str((Tally.parse(text) if text else Tally()).plus(game))

        slot = slot_for(game.start, game.origin)
        changes: dict[str, str | Merge | None] = {f"games/{slot}": None, "session/has_won": "true"}
        if key := _best_key(game.start, game.origin):
            changes[key] = keep_better
        if game.origin.source is Source.LEVEL:
            changes[f"statistics/{slot}.{game.origin.name}"] = add_win
        self.file.change(changes)
        return is_best

    def level_record(self, key: str, level: str) -> tuple[Score | None, Tally]:
        best = self.file.get(f"best/{key}.{level}")
        tally = self.file.get(f"statistics/{key}.{level}")
        return records.parse_score(best) if best else None, Tally.parse(tally) if tally else Tally()

    def games_with_scores(self) -> list[str]:
        return sorted({name.split(".")[0] for name in self._names("best")})

    def reset_scores(self) -> None:
        self.file.sync()
        groups = ("best", "statistics")
        self.file.change({f"{g}/{name}": None for g in groups for name in self._names(g)})
        self.scores_reset.emit()

    def daily_scores(self) -> dict[date, Score]:
        return {
            date.fromisoformat(name): records.parse_score(text)
            for name, text in self.file.group("daily").items()
        }

    def finished_lessons(self) -> list[str]:
        return self._names("lessons")

    def finish_lesson(self, key: str) -> None:
        self.file.change({f"lessons/{key}": "done"})

    def _names(self, group: str) -> list[str]:
        return list(self.file.group(group))


def _best_key(start: Board, origin: Origin) -> str | None:
    if origin.source is Source.LEVEL:
        return f"best/{game_key(start.rules)}.{origin.name}"
    if origin.source is Source.JOURNEY:
        return f"journey/{encode(start).lower()}"
    return f"daily/{origin.name}" if origin.source is Source.DAILY else None
