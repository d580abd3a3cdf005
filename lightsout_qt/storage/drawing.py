"""Keeps the drawing of Solve. The code of a large wiring is written only when its rules change."""

from contextlib import suppress
from zlib import crc32

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.modes.tables import number, require
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.storage.store import Store

_NONE = "-"
_MOST_CELLS_QUICK = 100


class StoredDrawing:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._coded: tuple[Rules, str] | None = None
        """The rules of the code that was last read or written, and the checksum of that code."""

    def load(self) -> EditorState:
        code = self._store.recall("drawing")
        try:
            board = decode(code)
        except ValueError:
            return EditorState(SolutionProgress(Board(CLASSIC, CLASSIC.goal)))
        self._coded = board.rules, _checksum(code)
        with suppress(ValueError):
            checksum, *words = self._store.recall("desk").split()
            require(checksum == self._coded[1])
            return _parse(board.rules, words)
        return EditorState(SolutionProgress(board))

    def is_slow_to_save(self, rules: Rules) -> bool:
        return _has_long_code(rules) and not self._holds(rules)

    def save(self, desk: EditorState, code: str = "") -> None:
        """`code` is that of the drawn board, if it is at hand."""
        following, rules = desk.following, desk.rules
        if not (self._coded and _has_long_code(rules) and self._holds(rules)):
            code = code or encode(following.start)
            self._store.remember("drawing", code)
            self._coded = rules, _checksum(code)
        words = (
            self._coded[1],
            desk.tool,
            _NONE if desk.chosen is None else str(desk.chosen),
            *("".join(map(str, lamps or _NONE)) for lamps in (following.start.cells, desk.before)),
            *(".".join(map(str, own or _NONE)) for own in (following.earlier, following.ticked)),
        )
        self._store.remember("desk", " ".join(words))

    def _holds(self, rules: Rules) -> bool:
        """Another window may have stored a drawing of its own in the meantime."""
        coded, checksum = self._coded or (None, "")
        return rules == coded and self._store.recall("desk").startswith(checksum)


def _has_long_code(rules: Rules) -> bool:
    return rules.shape is Shape.MATRIX and rules.cell_count > _MOST_CELLS_QUICK


def _checksum(code: str) -> str:
    return f"{crc32(code.lower().encode()):08x}"


def _parse(rules: Rules, words: list[str]) -> EditorState:
    tool, chosen, lamps, before, earlier, ticked = ("" if w == _NONE else w for w in words)
    presses = (tuple(map(number, own.split("."))) if own else () for own in (earlier, ticked))
    following = SolutionProgress(Board(rules, tuple(map(int, lamps))), next(presses), next(presses))
    require(all(map(rules.can_press, following.earlier + following.ticked)))
    require(not chosen or (Tool(tool).wires and number(chosen) < rules.cell_count))
    recorded = Board(rules, tuple(map(int, before))).cells if before else None
    return EditorState(following, Tool(tool), number(chosen) if chosen else None, recorded)
