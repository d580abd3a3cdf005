"""What the game offers unasked: lessons to a newcomer, a way out, and something new after a win."""

from lightsout_qt.core.modes.display import Remark
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.invitations import next_invitation
from lightsout_qt.core.modes.tables import Changes
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.storage.settings_file import SettingsFile

_LESSONS_OFFERED, _HAS_WON = "session/lessons_offered", "session/has_won"


class Guidance:
    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        self.invitation: Remark | None = None
        self._nudged_on: Board | None = None

    @property
    def offers_lessons(self) -> bool:
        """Until the player's very first press."""
        return not self._file.get(_LESSONS_OFFERED)

    @property
    def explains_goal(self) -> bool:
        """Until the player's very first win."""
        return not self._file.get(_HAS_WON)

    def note_press(self) -> None:
        if self.offers_lessons:
            self._file.change({_LESSONS_OFFERED: "true"}, after_frame=True)

    def win_changes(self) -> Changes:
        return {_HAS_WON: "true"}

    def invite(self) -> None:
        self.invitation, changes = next_invitation(self._file)
        self._file.change(changes, after_frame=True)

    def nudges(self, game: Game) -> bool:
        """Whether to offer a lost player a way out. Once it is taken, it is not offered again."""
        return game.far_past_minimum and not game.over and game.start != self._nudged_on

    def spend_nudge(self, game: Game) -> None:
        if game.far_past_minimum:
            self._nudged_on = game.start
