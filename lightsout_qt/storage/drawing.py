"""Keeps the drawing of Solve."""

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.storage.json_files import Json, require
from lightsout_qt.storage.store import Store

_MOST_CELLS_QUICK = 100


class StoredDrawing:
    """The code of a large wiring is worked out only when its rules change."""

    def __init__(self, store: Store) -> None:
        self._files = store.files
        self._name = f"puzzles/{next(iter(self._files.names('puzzles')), 'first')}"
        self._coded: tuple[Rules, str] | None = None

    def load(self) -> EditorState:
        blank = EditorState(SolutionProgress(Board(CLASSIC, CLASSIC.goal)))
        return self._files.read(self._name, self._parse) or blank

    def is_slow_to_save(self, rules: Rules) -> bool:
        is_long = rules.shape is Shape.MATRIX and rules.cell_count > _MOST_CELLS_QUICK
        return is_long and not (self._coded and self._coded[0] == rules)

    def save(self, desk: EditorState, code: str = "") -> None:
        """`code` is that of the drawn board, if it is at hand."""
        following = desk.following
        if not self._coded or self._coded[0] != desk.rules:
            self._coded = desk.rules, code or encode(following.start)
        data = {"code": self._coded[1], "lamps": following.start.cells, "tool": desk.tool}
        data |= {"chosen": desk.chosen, "before": desk.before}  # type: ignore[dict-item]
        data |= {"earlier": following.earlier, "ticked": following.ticked}
        self._files.write(self._name, data)

    def _parse(self, data: Json) -> EditorState:
        board = decode(data["code"])
        rules, tool, chosen = board.rules, Tool(data.get("tool", "lights")), data.get("chosen")
        presses = (tuple(data.get(name, ())) for name in ("earlier", "ticked"))
        start = Board(rules, data.get("lamps", board.cells))
        following = SolutionProgress(start, next(presses), next(presses))
        require(following.position)
        require(chosen is None or (tool.wires and chosen in range(rules.cell_count)))
        before = Board(rules, data["before"]).cells if data.get("before") else None
        self._coded = rules, data["code"]
        return EditorState(following, tool, chosen, before)
