"""What the game offers unasked: the rule, a way out when lost, and something new after a win."""

from collections.abc import Iterator

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Game, Link, Remark
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.solver import solve
from lightsout_qt.storage.store import Store


class Guidance:
    """The judge of what to suggest, and when."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.invitation: Remark | None = None

    @property
    def is_first_launch(self) -> bool:
        store = self._store
        return not (store.remembered.has_pressed or store.bookmarks.slot or store.records.bests)

    @property
    def explains_rule(self) -> bool:
        """Whether to show the rule, which is so until the player's very first win."""
        return not self._store.remembered.has_won

    def note_press(self) -> None:
        self._store.remember(has_pressed=True)

    def note_win(self, game: Game) -> None:
        if not game.mode.is_practice:
            self._store.remember(has_won=True)

    def invite(self) -> None:
        """Choose one line about something that the player has not tried. Each is said once."""
        invited = self._store.remembered.invited
        for name, remark in self._invitations():
            if remark and name not in invited:
                self.invitation = remark
                self._store.remember(invited=[*invited, name])
                return

    def has_strayed(self, game: Game) -> bool:
        """Whether a wrong press stands on one of the first boards, whose words then mislead."""
        if not game.mode.is_practice or game.over:
            return False
        return not game.net_presses.issubset(solve(game.start).moves)

    def nudges(self, game: Game) -> bool:
        """Whether to remind the player how short the solution is. One who chases is not lost."""
        # Twice the minimum, with room for one press that was made and taken back.
        is_long = len(game.presses) >= 2 * game.minimum + 2
        return is_long and not game.over and "chasing" not in self._store.records.lessons

    def offers_way_out(self, game: Game) -> bool:
        return game.far_past_minimum and not game.over

    def _invitations(self) -> Iterator[tuple[str, Remark | None]]:
        records = self._store.records
        if not records.lessons:
            line = Message("One simple method solves every board.")
            yield "learn", Remark((line,), Link(Message("Teach me"), Place.LEARN))
        for kind, mode in MODES.items():
            yield kind, mode.invitation(records)
        if not self._store.has_puzzles:
            line = Message("Stuck on lights in another game? Solve finds the answer.")
            yield "solve", Remark((line,), Link(Message("Show me"), Place.SOLVE))
