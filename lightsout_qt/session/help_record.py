"""The one judge of "helped".

A game is helped when its own hint, coach or solution was shown, or when Solve or Review showed the
answer for its start or for a position copied from it. In Climb, so is play on such a copy. Nothing
else is policed: matching the positions that a game passes through would accuse honest players.
"""

from zlib import crc32

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.modes.mode import EarlierHelp, Game
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.storage.store import Store

# The record is read at every launch, so it is kept short.
_MOST_BOARDS = 2000
_MOST_COPIES = 100
_RULES_CHECKSUMS: Memo[int] = Memo()


class HelpRecord:
    """The boards for which help was shown, by fingerprint. The oldest give way in a full list."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def note_hinted(self, game: Game) -> None:
        """Note that the game's own hint, coach or solution has been shown."""
        hinted = self._store.help_shown.hinted
        own = _game_fingerprint(game)
        if own not in hinted:
            self._store.note_help(hinted=[*hinted, own][-_MOST_BOARDS:])

    def note_solved(self, board: Board) -> None:
        """Note that an answer was shown. One for a copied position gives away its puzzle too."""
        shown = self._store.help_shown
        solved = _fingerprint(board)
        new = [solved, *(start for copy, start in shown.copied if copy == solved)]
        older = [each for each in shown.solved if each not in new]
        self._store.note_help(solved=[*older, *new][-_MOST_BOARDS:])

    def was_solved(self, board: Board) -> bool:
        return _fingerprint(board) in self._store.help_shown.solved

    def gives_away(self, board: Board, game: Game) -> bool:
        """Whether the answer for `board` would make `game` a helped one."""
        pair = [_fingerprint(board), _fingerprint(game.start)]
        return board == game.start or pair in self._store.help_shown.copied

    def note_copied(self, game: Game) -> None:
        copied = self._store.help_shown.copied
        pair = [_fingerprint(game.board), _fingerprint(game.start)]
        if game.board != game.start and pair not in copied:
            self._store.note_help(copied=[*copied, pair][-_MOST_COPIES:])

    def new_try(self, game: Game) -> Game:
        """An untouched game, with as much of earlier help as its mode holds against it."""
        earlier = game.mode.earlier_help(self._store.records)
        if earlier is EarlierHelp.FORGIVEN and self._is_listed(game):
            shown = self._store.help_shown
            own = _game_fingerprint(game)
            start = _fingerprint(game.start)
            self._store.note_help(
                hinted=[each for each in shown.hinted if each != own],
                solved=[each for each in shown.solved if each != start],
            )
        return game.with_help() if earlier is EarlierHelp.CERTAIN else game

    def judged(self, game: Game) -> Game:
        """The game, marked as helped if any window has shown help for it."""
        return game.with_help() if self._is_listed(game) else game

    def _is_listed(self, game: Game) -> bool:
        shown = self._store.help_shown
        return _game_fingerprint(game) in shown.hinted or self.was_solved(game.start)


def _game_fingerprint(game: Game) -> str:
    """A fingerprint of board and slot, so that a hint counts only in the mode that gave it."""
    return f"{crc32(f'{game.mode.slot} {_fingerprint(game.start)}'.encode()):08x}"


def _fingerprint(board: Board) -> str:
    rules = board.rules

    def rules_checksum() -> int:
        return crc32(encode(Board(rules, (0,) * rules.size)).encode())

    return f"{crc32(bytes(board.cells), _RULES_CHECKSUMS.get(rules, rules_checksum)):08x}"
