"""Half-played games, one JSON file for each slot.

A slot is the place of one game, such as `classic` or `daily-2026-12-25`, and all windows share the
slots. `put` claims a slot whatever it holds, and is for a press. `put_if` looks at the slot at the
moment of saving, so that a window in which nothing was pressed cannot replace another's game.
`session/saved_games.py` decides which of the two a change deserves.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.modes.climb import ClimbMode
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.mode import Game, Mode
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.core.puzzle.presets import CLASSIC, in_catalog
from lightsout_qt.core.solver import solve
from lightsout_qt.storage.json_files import DAMAGE, Json, JsonFiles, require, typed

LEFT_SLOT = "left"
"""Holds the half-played game that was last replaced by another."""
_LONGEST_GAME_MS = 10**12  # Over thirty years, so only damage gives more.
_LAST_CODES: Memo[dict[tuple[int, ...], str]] = Memo()


@dataclass(frozen=True)
class SavedGame:
    """A game as its file has it. Two are compared without decoding a board, which may be huge."""

    mode: Json
    code: str
    minimum: int
    proven: bool
    helped: bool
    touched: bool
    presses: list[int]
    undone: list[int]
    pencil: list[int]
    """The player's notes, under the key that the files have."""
    milliseconds: int | None = field(compare=False)

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(
            _mode_json(game.mode),
            _code(game.start),
            game.minimum,
            game.proven,
            game.helped,
            game.touched,
            list(game.presses),
            list(game.undone),
            sorted(game.notes),
            game.milliseconds if game.timed else None,
        )

    @property
    def begun(self) -> bool:
        return self.touched or self.helped or bool(self.pencil)

    def is_of(self, start: Board) -> bool:
        """Whether it is a game of this puzzle."""
        return self.code == _code(start)


class GameSlots:
    """The saved games by slot. A damaged one is set aside, and its slot is then empty."""

    def __init__(self, files: JsonFiles) -> None:
        self._files = files

    @property
    def has_unsaved(self) -> bool:
        """Whether a game that has been begun waits to be saved."""
        waiting = map(self.get, self._files.unsaved_names("games"))
        return any(game and game.begun for game in waiting)

    def is_taken(self, slot: str) -> bool:
        return self._files.exists(f"games/{slot}")

    def get(self, slot: str) -> SavedGame | None:
        return self._files.read(f"games/{slot}", lambda data: SavedGame(**data))

    def load(self, slot: str) -> Game | None:
        """The slot's game, decoded and checked as a whole."""
        return self._files.read(f"games/{slot}", lambda data: _game(SavedGame(**data)))

    def resume(self, saved: SavedGame) -> Game | None:
        """As `load`, for a game that has been taken from its slot."""
        try:
            return _game(saved)
        except DAMAGE:
            self.put(LEFT_SLOT, saved)  # So that there is a file to set aside and tell of.
            return self.load(LEFT_SLOT)

    def put(self, slot: str, saved: SavedGame | None) -> None:
        self._files.write(f"games/{slot}", vars(saved) if saved else None)

    def put_if(
        self, slot: str, saved: SavedGame | None, may_replace: Callable[[SavedGame | None], bool]
    ) -> None:
        """As `put`, if `may_replace` agrees to lose what the slot holds at the moment of saving."""

        def change(data: Json | None) -> Json | None:
            if not may_replace(SavedGame(**data) if data else None):
                return data
            return vars(saved) if saved else None

        self._files.update(f"games/{slot}", change)


def _game(saved: SavedGame) -> Game:
    """The game itself. Raises one of `DAMAGE` if any part of it is impossible."""
    start = decode(saved.code)
    presses, undone, notes = (
        tuple(typed(each, int) for each in moves)
        for moves in (saved.presses, saved.undone, saved.pencil)
    )
    game = Game(
        _mode(saved.mode, start),
        start,
        start.press_all(presses),
        typed(saved.minimum, int),
        typed(saved.proven, bool),
        presses,
        undone,
        frozenset(notes),
        typed(saved.helped, bool),
        typed(saved.touched, bool),
        milliseconds=typed(saved.milliseconds or 0, int),
        timed=saved.milliseconds is not None,
    )
    game.board.press_all(undone)  # Redo must be able to make them.
    require(all(cell >= 0 and start.rules.can_press(cell) for cell in notes))
    require(game.minimum > 0 and not game.won)
    require(0 <= game.milliseconds < _LONGEST_GAME_MS)
    require(start.rules != CLASSIC or solve(start).minimum == game.minimum)
    return game


def _mode_json(mode: Mode) -> Json:
    match mode:
        case LevelMode(level=level, seed=seed):
            return {"kind": "level", "level": level.value, "seed": seed}
        case DailyMode(day, on_time):
            return {"kind": "daily", "day": day.isoformat(), "on_time": on_time}
        case ClimbMode(rung, tries):
            return {"kind": "climb", "rung": rung, "tries": tries}
        case JourneyMode():
            return {"kind": "journey"}
        case SharedMode(drawn=drawn, own_appearance=own, title=title):
            look = {} if own == PLAIN else {"look": own.to_text()}
            named = {"title": title} if title else {}
            return {"kind": "shared", "drawn": drawn, **look, **named}
    raise TypeError(f"A game of {mode.kind} has no slot.")


def _mode(data: Json, start: Board) -> Mode:
    match data:
        case {"kind": "level", "level": level, "seed": int(seed)} if in_catalog(start.rules):
            return LevelMode(start.rules, Level(level), seed)
        case {"kind": "daily", "day": day, "on_time": bool(on_time)}:
            daily = DailyMode(date.fromisoformat(day), on_time)
            require(daily.deal().board == start)
            return daily
        case {"kind": "climb", "rung": int(rung), "tries": int(tries)} if rung > 0:
            climb = ClimbMode(rung, tries)
            require(climb.rules == start.rules)
            return climb
        case {"kind": "journey"}:
            return JourneyMode(_code(start))
        case {"kind": "shared", "drawn": bool(drawn)}:
            own = Appearance.from_text(data["look"]) if "look" in data else PLAIN
            return SharedMode(start, drawn, own_appearance=own, title=str(data.get("title", "")))
    raise ValueError("No such mode.")


def _code(start: Board) -> str:
    """The puzzle's code. It is kept, since every press needs it and a large one is slow."""
    known = _LAST_CODES.get(start.rules, dict)
    if start.cells not in known:
        known.clear()
        known[start.cells] = encode(start).lower()
    return known[start.cells]
