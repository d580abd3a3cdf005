"""The answer of `lightsout solve --json`."""

import json
from collections.abc import Sequence

from lightsout_qt.cli.solved_rules import assumed_keys
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.puzzle.board import Board, Move, cell_of, direction_of
from lightsout_qt.core.puzzle.rules import Goal, Rules
from lightsout_qt.core.solver import Solution


def json_answer(
    reading: Reading, solution: Solution, moves: Sequence[Move], all_on: Solution | None, name: str
) -> str:
    """One line of JSON. With light chasing, `moves` are not those of the solution."""
    board = reading.board
    rules = board.rules
    result = {
        "board": board.rows(),
        **_outcome(rules, solution, moves),
        "directions": list(map(direction_of, moves)),
        "ordered": solution.ordered,
        "solutions": solution.solutions,
        "code": encode(board),
        "goal": rules.named_goal or Board(rules, rules.goal).rows(),
        "assumed": assumed_keys(reading),
        "unread": reading.unread,
        "other_goal": None,
    }
    if all_on is not None:
        result["other_goal"] = {"goal": Goal.ON, **_outcome(rules, all_on, all_on.moves)}
    if solution.blocked:
        result |= {"obstruction": None, "blocked": True}
    elif not solution.solvable:
        result["obstruction"] = Board(rules, solution.obstruction).rows()
    if name:
        result["name"] = name
    return json.dumps(result)


def _outcome(rules: Rules, solution: Solution, moves: Sequence[Move]) -> dict[str, object]:
    """The keys that the answers for both goals have."""
    presses = list(map(cell_of, moves))
    return {
        "solvable": solution.solvable,
        "minimum": solution.minimum,
        "shortest": solution.shortest and len(presses) == solution.minimum,
        "presses": [rules.position(press) for press in presses],
        "switches": [rules.switch_name(press) for press in presses],
    }
