"""My puzzles: one JSON file for each puzzle of Solve."""

import time
from dataclasses import replace
from datetime import date
from operator import index
from secrets import token_hex
from typing import NamedTuple

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.picture.reading import Question
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.matrix import Matrix, Steps, listed, signed
from lightsout_qt.core.puzzle.rules import Rules, Shape, reshaped
from lightsout_qt.files.known_games import known_games
from lightsout_qt.storage.json_files import Json, JsonFiles, require, typed

_FOLDER = "puzzles"
_LATEST = 3e10
"""A time that every system can still turn into a date."""


class SavedPuzzle(NamedTuple):
    """A puzzle of Solve. It has no key until it is first saved, and may have no name."""

    state: EditorState
    name: str = ""
    key: str = ""
    changed: float = 0
    """When it was last saved, by which a window can also tell that another has saved since."""

    @property
    def day(self) -> date | None:
        return date.fromtimestamp(self.changed) if self.changed else None


class PuzzleFiles:
    """Reads and writes the files of My puzzles."""

    def __init__(self, files: JsonFiles) -> None:
        self._files = files

    def all(self) -> list[SavedPuzzle]:
        """Every puzzle that can be read, the latest first."""
        found = filter(None, map(self.load, self._files.names(_FOLDER)))
        return sorted(found, key=lambda puzzle: -puzzle.changed)

    def load(self, key: str) -> SavedPuzzle | None:
        """The puzzle with this key, or None if its file is gone or damaged."""
        return self._files.read(f"{_FOLDER}/{key}", lambda stored: _parse(key, stored))

    def save(self, puzzle: SavedPuzzle) -> SavedPuzzle:
        """Writes the puzzle. If another window has changed it meanwhile, both are kept."""
        key = puzzle.key
        if not key or self._files.read(f"{_FOLDER}/{key}", _changed) not in (None, puzzle.changed):
            key = token_hex(4)
        saved = puzzle._replace(key=key, changed=time.time())
        self._files.write(f"{_FOLDER}/{key}", _stored(saved))
        return saved

    def delete(self, key: str) -> None:
        self._files.delete(f"{_FOLDER}/{key}")


def _changed(stored: Json) -> float:
    changed = float(stored.get("changed", 0))
    require(0 <= changed < _LATEST)
    return changed


def _stored_rules(rules: Rules) -> Json:
    """The rules as a code, with a free wiring beside it, as encoding one can take a second."""
    if rules.shape is not Shape.MATRIX:
        return {"code": encode(Board(rules, rules.goal))}
    unwired = reshaped(rules, Shape.PLUS)
    back = [listed(steps, -1) for steps in rules.matrix]
    wiring = {
        "matrix": [listed(steps, 1) for steps in rules.matrix],
        "back": back if any(back) else [],
        "switches": rules.switches,
        "fixed": rules.fixed,
    }
    return {**_stored_rules(unwired), "wiring": wiring}


def _wired(rules: Rules, wiring: Json) -> Rules:
    forward = wiring["matrix"]
    presses = zip(forward, wiring["back"] or [()] * len(forward), strict=True)
    rows: list[Steps | None] = [signed(map(index, on), map(index, back)) for on, back in presses]
    for lamp in map(index, wiring["fixed"]):
        require(lamp in range(rules.size) and not rows[lamp])
        rows[lamp] = None
    switches = tuple(typed(name, str) for name in wiring["switches"])
    return replace(rules, shape=Shape.MATRIX, matrix=Matrix(rows), switches=switches)


def _stored(puzzle: SavedPuzzle) -> Json:
    state = puzzle.state
    progress = state.progress
    return {
        "name": puzzle.name,
        "changed": puzzle.changed,
        "game": state.game and state.game.id,
        "look": state.fitted_appearance.to_text(),
        **_stored_rules(state.rules),
        "lamps": list(progress.start.cells),
        "earlier": list(progress.earlier),
        "ticked": list(progress.ticked),
        "tool": state.tool.value,
        "chosen": state.chosen,
        "before": state.before and list(state.before),
        "first": state.first and list(state.first),
        "seen": state.seen and list(state.seen),
        "recorded": sorted(state.recorded),
        "questions": sorted(state.questions),
        "goal_assumed": state.goal_assumed,
        "rules_assumed": state.rules_assumed,
    }


def _parse(key: str, stored: Json) -> SavedPuzzle:
    coded = decode(typed(stored["code"], str))
    rules = _wired(coded.rules, stored["wiring"]) if "wiring" in stored else coded.rules

    def numbers(name: str) -> tuple[int, ...]:
        return tuple(typed(value, int) for value in stored.get(name) or ())

    def lamps(name: str) -> tuple[int, ...] | None:
        return Board(rules, numbers(name)).cells if stored.get(name) else None

    start = Board(rules, lamps("lamps") or coded.cells)
    progress = SolutionProgress(start, numbers("earlier"), numbers("ticked"))
    start.press_all(progress.made)  # Raises if the rules do not allow these presses.
    chosen = stored.get("chosen")
    is_choice = type(chosen) is int and 0 <= chosen < rules.cell_count
    recorded = numbers("recorded") if "recorded" in stored else _with_effect(rules)
    state = EditorState(
        progress,
        Tool(stored.get("tool", Tool.LIGHTS)),
        chosen if is_choice else None,
        before=lamps("before"),
        first=lamps("first"),
        seen=lamps("seen"),
        recorded=frozenset(cell for cell in recorded if 0 <= cell < rules.cell_count),
        questions=frozenset(map(Question, stored.get("questions", ()))),
        appearance=Appearance.from_text(stored.get("look", "lamps")),
        game=next((game for game in known_games() if game.id == stored.get("game")), None),
        goal_assumed=typed(stored.get("goal_assumed", False), bool),
        rules_assumed=typed(stored.get("rules_assumed", False), bool),
    )
    return SavedPuzzle(state, typed(stored.get("name", ""), str), key, _changed(stored))


def _with_effect(rules: Rules) -> tuple[int, ...]:
    """The switches that were wired, in a drawing from before that was noted."""
    return tuple(cell for cell, steps in enumerate(rules.matrix) if steps)
