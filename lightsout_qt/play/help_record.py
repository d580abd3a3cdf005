"""The one record of puzzles whose solution has been shown, and the one judge of "helped"."""

from zlib import crc32

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.mode import EarlierHelp
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.play.worker import fits_in_a_frame
from lightsout_qt.storage.settings_file import SettingsFile

_SHOWN, _COPIED = "help/shown", "help/copied"
_MOST = {_SHOWN: 2000, _COPIED: 100}
_POSITIONS_CHECKED = 200
_NEAR_THE_END = 3
_CHECKSUMS: Memo[int] = Memo()


class HelpRecord:
    """Boards are listed by fingerprint, and the oldest give way when the list is full."""

    def __init__(self, file: SettingsFile) -> None:
        self._file = file

    def note_shown(self, board: Board) -> None:
        """The solution of a copied position also gives away the puzzle that it came from."""
        shown = _fingerprint(board)
        copies = (entry.partition(":") for entry in self._entries(_COPIED))
        for fingerprint in (shown, *(start for copy, _, start in copies if copy == shown)):
            self._add(_SHOWN, fingerprint)

    def note_copied(self, game: Game) -> None:
        if game.board != game.start:
            self._add(_COPIED, f"{_fingerprint(game.board)}:{_fingerprint(game.start)}")

    def new_try(self, game: Game) -> Game:
        """An untouched game, with as much of earlier help as its mode holds against it."""
        earlier = game.mode.earlier_help(self._file)
        if earlier is EarlierHelp.FORGIVEN:
            self._remove(_fingerprint(game.start))
        return game.with_help() if earlier is EarlierHelp.CERTAIN else game

    def on_opening(self, game: Game) -> Game:
        """Helped if the solution was shown for its start, or for a position on its way."""
        shown = set(self._entries(_SHOWN))
        listed = (board for board in _way(game) if _fingerprint(board) in shown) if shown else ()
        is_helped = any(board == game.start or not _is_commonplace(board) for board in listed)
        return game.with_help() if is_helped else game

    def on_showing(self, game: Game, board: Board) -> Game:
        """The game in play, once the solution of `board` is on record."""
        if board.rules == game.start.rules and board in _way(game):
            self.note_shown(game.start)
        return self.on_winning(game)

    def on_winning(self, game: Game) -> Game:
        """Only the start is looked up: last positions are few, and many puzzles share them."""
        return game.with_help() if _fingerprint(game.start) in self._entries(_SHOWN) else game

    def _entries(self, key: str) -> list[str]:
        return (self._file.get(key) or "").split()

    def _add(self, key: str, entry: str) -> None:
        def with_entry(text: str | None) -> str:
            return " ".join([*_without(text, entry), entry][-_MOST[key] :])

        if self._entries(key)[-1:] != [entry]:
            self._file.change({key: with_entry}, after_frame=True)

    def _remove(self, entry: str) -> None:
        if entry in self._entries(_SHOWN):
            change = {_SHOWN: lambda text: " ".join(_without(text, entry)) or None}
            self._file.change(change, after_frame=True)


def _without(text: str | None, entry: str) -> list[str]:
    return [each for each in (text or "").split() if each != entry]


def _way(game: Game) -> list[Board]:
    return [game.start, *game.recent_positions(_POSITIONS_CHECKED)]


def _is_commonplace(board: Board) -> bool:
    """So near the end that many games pass through it, and its being listed proves nothing."""
    return fits_in_a_frame(board.rules) and len(solve(board).presses) <= _NEAR_THE_END


def _fingerprint(board: Board) -> str:
    return f"{crc32(bytes(board.cells), _rules_checksum(board.rules)):08x}"


def _rules_checksum(rules: Rules) -> int:
    return _CHECKSUMS.get(rules, lambda: crc32(encode(Board(rules, (0,) * rules.size)).encode()))
