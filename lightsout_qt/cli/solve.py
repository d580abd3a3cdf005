"""`lightsout solve`."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from lightsout_qt.board_files import load_argument
from lightsout_qt.cli.drawing import board_panels, draw, marks
from lightsout_qt.cli.rule_flags import apply_flags, chosen_states
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import Solution, solve

UNSOLVABLE = 1

Phases = list[tuple[str, Sequence[int]]]
"""Presses in the order to make them, under their headings."""


def run(options: Namespace, output: Terminal, errors: Terminal) -> int:
    board = _load(options, errors)
    chased = _chase(board) if options.method == "chase" else None
    with errors.progress_bar("Looking for the shortest solution") as progress:
        solution = solve(board, time_limit=options.time_limit, progress=progress)
    phases: Phases = [("", solution.presses)]
    if chased is not None and solution.solvable:
        phases = chased
    presses = [press for _, phase in phases for press in phase]
    if options.json:
        _print_json(output, board, solution, presses)
    elif solution.solvable:
        _print_solution(output, board, solution, phases)
    else:
        _print_obstruction(output, board, solution.obstruction)
    return 0 if solution.solvable else UNSOLVABLE


def _load(options: Namespace, errors: Terminal) -> Board:
    if options.board == "-" and errors.interactive and sys.stdin and sys.stdin.isatty():
        keys = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        errors.say(f"Type the rows, then press {keys}.")
    reading = load_argument(options.board, lit=options.lit, states=chosen_states(options))
    for note in reading.notes:
        errors.say(f"Note: {note}")
    return Board(apply_flags(options, reading.board.rules), reading.board.cells)


def _chase(board: Board) -> Phases:
    from lightsout_qt.core.teaching.chasing import Phase, chase

    steps = chase(board)
    headings = {
        Phase.FIRST_CHASE: "Chase down: ",
        Phase.TOP_ROW: "Top row: ",
        Phase.SECOND_CHASE: "Chase again: ",
    }
    return [
        (heading, [step.cell for step in steps if step.phase is phase])
        for phase, heading in headings.items()
    ]


def _print_json(output: Terminal, board: Board, solution: Solution, presses: list[int]) -> None:
    import json

    result = {
        "board": board.rows(),
        "solvable": solution.solvable,
        "minimum": solution.minimum,
        "presses": [board.rules.position(press) for press in presses],
        "shortest": solution.shortest and len(presses) == solution.minimum,
        "solutions": solution.solutions,
        "code": encode(board),
    }
    if not solution.solvable:
        result["obstruction"] = Board(board.rules, solution.obstruction).rows()
    output.say(json.dumps(result))


def _print_solution(output: Terminal, board: Board, solution: Solution, phases: Phases) -> None:
    rules = board.rules
    counts = Counter(press for _, phase in phases for press in phase)
    net = [counts[cell] % rules.states for cell in range(rules.size)]
    presses = ("Presses", marks(output, net, rules.states))
    draw(output, [*board_panels(output, board), presses], rules.columns)
    output.say(_verdict(solution, counts.total(), chased=len(phases) > 1))
    for heading, phase in phases:
        if phase:
            output.say((heading or "Press (row, column): ") + _positions(rules, phase))
    output.say(f"Code: {encode(board)}")


def _verdict(solution: Solution, presses: int, *, chased: bool) -> str:
    if not presses:
        return "This board is already solved."
    length = "1 press" if presses == 1 else f"{presses} presses"
    if chased:
        best = "The minimum is" if solution.shortest else "The shortest found has"
        return f"Light chasing takes {length}, given as (row, column). {best} {solution.minimum}."
    if solution.solutions == 1:
        return f"Solved in {length}, in any order. It is the only solution."
    many = f"{solution.solutions:,}" if solution.solutions < 10**15 else _about(solution.solutions)
    if solution.shortest:
        return f"Solved in {length}, in any order. None of the {many} solutions is shorter."
    return (
        f"Solved in {length}, in any order, but not proven shortest: there are {many} "
        "solutions.\nA higher --time-limit may find a shorter one."
    )


def _about(number: int) -> str:
    return f"10^{len(str(number)) - 1} or more"


def _positions(rules: Rules, presses: Sequence[int]) -> str:
    return " ".join("({},{})".format(*rules.position(press)) for press in presses)


def _print_obstruction(output: Terminal, board: Board, weights: Sequence[int]) -> None:
    rules = board.rules
    reason = ("Reason", marks(output, weights, rules.states))
    draw(output, [*board_panels(output, board), reason], rules.columns)
    now, goal = (
        sum(weight * state for weight, state in zip(weights, cells, strict=True))
        for cells in (board.cells, rules.goal)
    )
    output.say("This board has no solution.")
    if rules.states == 2:
        output.say(
            "Every press changes an even number of the cells marked X, so the number lit among\n"
            f"them stays {'odd' if now % 2 else 'even'}. It is {now} now, and {goal} in the goal."
        )
    else:
        output.say(
            "Multiply each cell by its mark and add them up. No press changes the remainder\n"
            f"of that sum divided by 3. It is {now % 3} now, and {goal % 3} in the goal."
        )
    output.say(f"Code: {encode(board)}")
