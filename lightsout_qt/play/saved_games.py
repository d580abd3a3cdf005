"""Half-played games, in slots that several windows share.

A press always claims its slot. Anything less, such as a new deal or the passing of time, is saved
only if the slot is as this window last saw it. So an idle window cannot undo another's play.
"""

from contextlib import suppress

from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.tables import Changes
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.storage.game_text import (
    game_text,
    has_presses,
    is_of_puzzle,
    is_touched,
    parse_game,
    progress,
)
from lightsout_qt.storage.settings_file import SettingsFile

_LEFT = "left"
"""The slot of the half-played game that was last replaced by another."""
_LEFT_KEY = f"games/{_LEFT}"


class SavedGames:
    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        self._last_seen: dict[str, str | None] = {}
        self._has_pressed = False
        self._yielded: set[str] = set()
        """Slots that hold another game than ours, and keep it until the next press in ours."""
        self._unsaved_left: dict[str, str | None] = {}
        """The change to the game left, if one is waiting for this window's first press."""

    def last_played(self) -> Game | None:
        return self.load(self._file.get("session/slot"))

    def load(self, slot: str | None, in_play: Game | None = None) -> Game | None:
        """What the slot holds now. If that is the game `in_play`, it is not read again."""
        text = self._text_now(slot)
        if text and in_play and in_play.begun and progress(game_text(in_play)) == progress(text):
            return in_play
        return _parsed(text)

    def holds(self, slot: str | None, start: Board) -> bool:
        """Whether the slot has a game of this puzzle. Another game, perhaps huge, is not parsed."""
        text = self._text_now(slot)
        return bool(text and is_of_puzzle(text, start))

    def is_half_played(self, slot: str | None) -> bool:
        return is_touched(self._file.get(f"games/{slot}") or "")

    def changed_elsewhere(self, slot: str | None) -> bool:
        stored = progress(self._text_now(slot))
        return slot is not None and stored not in (None, self._last_seen.get(slot))

    def make_way(self, game: Game) -> bool:
        """Let `game` take its slot. Returns whether Undo should bring back what was there."""
        if (slot := game.mode.slot) is None:
            return False
        stored = self._text_now(slot)
        self._last_seen[slot] = progress(stored)
        is_replaced = progress(stored) not in (None, progress(game_text(game)))
        must_yield = is_replaced and not self._has_pressed
        (self._yielded.add if must_yield else self._yielded.discard)(slot)
        if is_replaced and stored and has_presses(stored):
            self._unsaved_left[_LEFT_KEY] = stored
            return True
        return False

    def keep_aside(self, game: Game) -> None:
        """Another window has put its game in the slot of `game`, where only a press may undo it."""
        self.make_way(game)
        if slot := game.mode.slot:
            self._yielded.add(slot)

    @property
    def has_left_game(self) -> bool:
        if self._unsaved_left:
            return self._unsaved_left[_LEFT_KEY] is not None
        return _LEFT in self._file.group("games")

    def take_left_game(self) -> Game | None:
        game = _parsed(self._unsaved_left[_LEFT_KEY]) if self._unsaved_left else self.load(_LEFT)
        self._unsaved_left[_LEFT_KEY] = None
        return game

    def bookmark(self, game: Game) -> None:
        """Have the next launch open here."""
        if slot := game.mode.slot:
            self._file.change({"session/slot": slot, **game.mode.bookmark()}, after_frame=True)

    def save(self, game: Game, *, pressed: bool) -> None:
        slot = game.mode.slot
        if slot is None or (slot in self._yielded and not pressed):
            return
        self._has_pressed |= pressed
        self._yielded.discard(slot)
        text = game_text(game) if game.begun or game.mode.saves_untouched else None
        last_seen, self._last_seen[slot] = self._last_seen.get(slot), progress(text)

        def unless_changed_elsewhere(stored: str | None) -> str | None:
            return text if progress(stored) == last_seen else stored

        change = text if pressed else unless_changed_elsewhere
        self._file.change({f"games/{slot}": change, **self._left_changes()}, after_frame=True)

    def finish(self, game: Game) -> Changes:
        """Clears the slot of a won game, unless another window has put a different one there."""
        self._has_pressed = True
        if (slot := game.mode.slot) is None:
            return {}
        self._last_seen[slot] = None
        self._yielded.discard(slot)

        def unless_another(stored: str | None) -> str | None:
            return None if stored is None or is_of_puzzle(stored, game.start) else stored

        return {f"games/{slot}": unless_another, **self._left_changes()}

    def _left_changes(self) -> Changes:
        if not self._has_pressed:
            return {}
        changes, self._unsaved_left = self._unsaved_left, {}
        return {**changes}

    def _text_now(self, slot: str | None) -> str | None:
        self._file.catch_up()
        return self._file.get(f"games/{slot}") if slot else None


def _parsed(text: str | None) -> Game | None:
    # A huge game is first checked here. Only an edit by hand can have spoilt it.
    with suppress(ValueError):
        return parse_game(text) if text else None
    return None
