"""Boards in JSON or Python: lists of rows, and objects with the keys of a puzzle file."""

from collections.abc import Mapping
from dataclasses import replace

from lightsout_qt.core.formats.assembly import assemble, with_keys
from lightsout_qt.core.formats.decoding import plain
from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    blaming,
    board_among,
    nested_too_deeply,
    too_many_boards,
)
from lightsout_qt.core.formats.fields import Fields, as_text, is_whole_board
from lightsout_qt.core.formats.grid.lists import is_list_of_boards, sketch_lists
from lightsout_qt.core.formats.keys import Keys
from lightsout_qt.core.formats.puzzle_file import goal_sketch
from lightsout_qt.core.formats.results import Hints, Reading
from lightsout_qt.core.formats.sketch import Ledger, Sketch, listed
from lightsout_qt.core.formats.syntax import parse_values
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.rules import Goal


def read_data(text: str, hints: Hints) -> list[Reading]:
    """The boards, or none if the text is not data."""
    ledger = Ledger(hints)
    values = parse_values(plain(text), ledger)
    if len(values) > 1 and not any(map(is_whole_board, values)):
        return []  # A row to a line: the lines and gaps between them matter.
    try:
        return _Document(text).read(values, ledger) if values else []
    except RecursionError:
        raise nested_too_deeply() from None


class _Document:
    def __init__(self, text: str) -> None:
        self._text = text

    def read(self, values: list[object], ledger: Ledger) -> list[Reading]:
        if len(values) == 1 and isinstance(values[0], list) and _has_objects(values[0]):
            values = values[0]
        if not _has_objects(values):
            boards = [("", value) for value in values]
            return assemble(self._sketches(boards, ledger, Keys(), {}), Keys())
        if len(values) > MAX_BOARDS:
            raise too_many_boards()
        readings = []
        for number, value in enumerate(values, 1):
            with blaming(board_among(number, len(values))):
                fields = value if isinstance(value, dict) else {"board": value}
                readings += self._read_object(fields, ledger.branch())
        return readings

    def _read_object(self, given: Mapping[str, object], ledger: Ledger) -> list[Reading]:
        fields = Fields(given)
        keys, boards = fields.keys, fields.boards
        if fields.rest:
            skipped = listed([key[:40] for key in fields.rest])
            ledger.account(Message("These keys were skipped: {keys}.", keys=skipped))
        if any(_has_objects(value if isinstance(value, list) else [value]) for _, value in boards):
            return self._read_nested(boards, fields.rules, ledger)
        ledger.hints = with_keys(ledger.hints, keys)
        if "goal" in fields.rules:
            keys.goal = self._goal(fields.rules["goal"], ledger.hints)
        named = boards if len(boards) > 1 else [(fields.name, boards[0][1])]
        return assemble(self._sketches(named, ledger, keys, fields.size), keys)

    def _read_nested(
        self, boards: list[tuple[str, object]], shared: dict[str, object], ledger: Ledger
    ) -> list[Reading]:
        readings = []
        for name, value in boards:
            items = value if isinstance(value, list) and _has_objects(value) else [value]
            objects: list[object] = [
                shared | (item if isinstance(item, dict) else {"board": item}) for item in items
            ]
            for reading in self.read(objects, ledger):
                known_as = reading.name or (name if len(boards) > 1 else "")
                readings.append(replace(reading, name=known_as))
        return readings

    def _sketches(
        self, boards: list[tuple[str, object]], ledger: Ledger, keys: Keys, size: dict[int, int]
    ) -> list[Sketch]:
        single = [
            (name, board)
            for name, value in boards
            for board in (value if is_list_of_boards(value) else [value])
        ]
        if len(single) > MAX_BOARDS:
            raise too_many_boards()
        sketches = []
        for number, (name, value) in enumerate(single, 1):
            with blaming(board_among(number, len(single))):
                folds = not (keys.lamps or keys.presses)
                sketches.append(sketch_lists(value, self._text, ledger.branch(), size, folds=folds))
                sketches[-1].name = name
        return sketches

    def _goal(self, value: object, hints: Hints) -> Goal | Sketch:
        if not isinstance(value, list | tuple):
            return goal_sketch(as_text(value), hints)
        with blaming(Message("The goal")):
            return sketch_lists(value, "", Ledger(hints), {}, folds=False)


def _has_objects(values: list[object]) -> bool:
    return any(isinstance(value, dict) for value in values)
