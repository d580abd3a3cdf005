"""Half-played games, in slots that several windows share.

A press always claims its slot. Anything less, such as a new deal or the passing of time, is saved
only if the slot is as this window last saw it. So an idle window cannot undo another's play.
"""

from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.storage.games import LEFT_SLOT, SavedGame
from lightsout_qt.storage.store import Store


class SavedGames:
    """One window's view of the slots. It decides whether a save may replace what one holds."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._slots = store.games
        self._last_seen: dict[str, SavedGame | None] = {}
        self._has_pressed = False
        self._yielded: set[str] = set()
        """Slots that hold another game than ours, and keep it until the next press in ours."""
        self._unsaved_left: dict[str, SavedGame | None] = {}
        """The change to the game left, if one is waiting for this window's first press."""

    def last_played(self) -> Game | None:
        return self.load(self._store.bookmarks.slot)

    def load(self, slot: str | None, in_play: Game | None = None) -> Game | None:
        """What the slot holds now. If that is the game `in_play`, it is not decoded again."""
        if not slot:
            return None
        if in_play and in_play.begun and in_play.mode.slot == slot:
            stored = self._stored(slot)
            if stored and stored == SavedGame.of(in_play):
                return in_play
        return self._slots.load(slot)

    def holds(self, slot: str | None, start: Board) -> bool:
        """Whether the slot has a game of this puzzle. Another, perhaps huge, is not decoded."""
        stored = self._stored(slot)
        return stored is not None and stored.is_of(start)

    def is_half_played(self, slot: str | None) -> bool:
        stored = self._stored(slot)
        return stored is not None and stored.touched

    def changed_elsewhere(self, slot: str | None) -> bool:
        """Whether another window has played in the slot since this one last saw it."""
        stored = _if_begun(self._stored(slot))
        return slot is not None and stored not in (None, self._last_seen.get(slot))

    def make_way(self, game: Game) -> bool:
        """Let `game` take its slot. Returns whether Undo should bring back what was there."""
        if (slot := game.mode.slot) is None:
            return False
        stored = self._last_seen[slot] = _if_begun(self._stored(slot))
        is_replaced = stored is not None and stored != SavedGame.of(game)
        must_yield = is_replaced and not self._has_pressed
        if must_yield:
            self._yielded.add(slot)
        else:
            self._yielded.discard(slot)
        if is_replaced and stored and stored.presses:
            self._unsaved_left[LEFT_SLOT] = stored
            return True
        return False

    def keep_aside(self, game: Game) -> None:
        """Leave the slot of `game` to another window's game, until the next press in this one."""
        self.make_way(game)
        if slot := game.mode.slot:
            self._yielded.add(slot)

    @property
    def has_left_game(self) -> bool:
        if self._unsaved_left:
            return self._unsaved_left[LEFT_SLOT] is not None
        return self._slots.is_taken(LEFT_SLOT)

    def take_left_game(self) -> Game | None:
        """The half-played game that another last replaced."""
        if self._unsaved_left:
            left = self._unsaved_left[LEFT_SLOT]
            game = self._slots.resume(left) if left else None
        else:
            game = self._slots.load(LEFT_SLOT)
        self._unsaved_left[LEFT_SLOT] = None
        return game

    def bookmark(self, game: Game) -> None:
        """Have the next launch open here."""
        if slot := game.mode.slot:
            self._store.set_bookmarks(game.mode.bookmark(self._store.bookmarks)._replace(slot=slot))

    def save(self, game: Game, *, pressed: bool) -> None:
        """Save `game` in its slot. `pressed` says that the change was a press, which claims it."""
        slot = game.mode.slot
        if slot is None or (slot in self._yielded and not pressed):
            return
        self._has_pressed |= pressed
        self._yielded.discard(slot)
        saved = SavedGame.of(game) if game.begun or game.mode.saves_untouched else None
        last_seen = self._last_seen.get(slot)
        self._last_seen[slot] = _if_begun(saved)
        if pressed:
            self._slots.put(slot, saved)
        else:
            self._slots.put_if(slot, saved, lambda stored: _if_begun(stored) == last_seen)
        self._save_left()

    def finish(self, game: Game) -> None:
        """Clear the slot of a won game, unless another window has put a different one there."""
        self._has_pressed = True
        if slot := game.mode.slot:
            self._last_seen[slot] = None
            self._yielded.discard(slot)
            self._slots.put_if(slot, None, lambda stored: not stored or stored.is_of(game.start))
            self._save_left()

    def _save_left(self) -> None:
        if self._has_pressed and self._unsaved_left:
            self._slots.put(*self._unsaved_left.popitem())

    def _stored(self, slot: str | None) -> SavedGame | None:
        return self._slots.get(slot) if slot else None


def _if_begun(saved: SavedGame | None) -> SavedGame | None:
    return saved if saved and saved.begun else None
