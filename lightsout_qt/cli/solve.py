"""`lightsout solve`."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import log10

from lightsout_qt.board_files import load_boards
from lightsout_qt.cli.drawing import board_panels, draw, marks
from lightsout_qt.cli.naming import how_named, named_cells
from lightsout_qt.cli.rule_flags import apply_flags, reading_hints
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.errors import blaming, board_among
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import Solution, solve

UNSOLVABLE = 1

Phases = list[tuple[str, Sequence[int]]]
"""Presses in the order to make them, under their headings."""


def run(options: Namespace, output: Terminal, errors: Terminal) -> int:
    readings = _load(options, errors)
    several, solvable = len(readings) > 1, True
    for number, reading in enumerate(readings, 1):
        if several and not options.json:
            name = f": {reading.name}" if reading.name else ""
            output.say("\n" * (number > 1) + f"Board {number} of {len(readings)}{name}\n")
        output.flush()
        for note in reading.notes:
            errors.say(f"Note on board {number}: {note}" if several else f"Note: {note}")
        with blaming(board_among(number, len(readings))):
            solvable &= _answer(reading, options, output, errors, named=several)
    return 0 if solvable else UNSOLVABLE


def _load(options: Namespace, errors: Terminal) -> list[Reading]:
    if options.board == "-" and errors.interactive and sys.stdin and sys.stdin.isatty():
        keys = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        errors.say(f"Type the rows, then press {keys}.")
    readings = load_boards(options.board, reading_hints(options))
    flagged = []
    for number, reading in enumerate(readings, 1):
        with blaming(board_among(number, len(readings))):
            rules = apply_flags(options, reading.board.rules, reading.counts_from)
            flagged.append(replace(reading, board=Board(rules, reading.board.cells)))
    return flagged


def _answer(
    reading: Reading, options: Namespace, output: Terminal, errors: Terminal, *, named: bool
) -> bool:
    """Print the answer, and return whether there is a solution."""
    board = reading.board
    chased = _chase(board) if options.method == "chase" else None
    with errors.progress_bar("Looking for the shortest solution") as progress:
        solution = solve(board, time_limit=options.time_limit, progress=progress)
    phases: Phases = chased if chased and solution.solvable else [("", solution.presses)]
    if options.json:
        presses = [press for _, phase in phases for press in phase]
        _print_json(output, board, solution, presses, reading.name if named else "")
    if solution.solvable and not options.json:
        _print_solution(output, board, solution, phases)
    elif not solution.solvable:
        from lightsout_qt.cli.unsolvable import print_reason, suggestions

        if not options.json:
            print_reason(output, board, solution.obstruction)
        for line in suggestions(reading, options.time_limit):
            (errors if options.json else output).say(line)
    if not options.json:
        output.say(f"Code: {encode(board)}")
    return solution.solvable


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


def _print_json(
    output: Terminal, board: Board, solution: Solution, presses: list[int], name: str
) -> None:
    import json

    result = {
        "board": board.rows(),
        "solvable": solution.solvable,
        "minimum": solution.minimum,
        "presses": [board.rules.position(press) for press in presses],
        "switches": [board.rules.switch_name(press) for press in presses],
        "shortest": solution.shortest and len(presses) == solution.minimum,
        "solutions": solution.solutions,
        "code": encode(board),
    }
    if not solution.solvable:
        result["obstruction"] = Board(board.rules, solution.obstruction).rows()
    if name:
        result["name"] = name
    output.say(json.dumps(result))


def _print_solution(output: Terminal, board: Board, solution: Solution, phases: Phases) -> None:
    rules, panels = board.rules, board_panels(output, board)
    counts = Counter(press for _, phase in phases for press in phase)
    if len(rules.fixed) < rules.size:
        net = [counts[cell] % rules.states for cell in range(rules.size)]
        panels.append(("Presses", marks(output, net, rules.states)))
    draw(output, panels, rules)
    output.say(_verdict(solution, counts.total(), chased=len(phases) > 1))
    for heading, phase in phases:
        if phase:
            output.say((heading or f"Press{how_named(rules)}: ") + named_cells(rules, phase))
    if rules.equal and counts:
        state = board.press_all(solution.presses).cells[0]
        end = f"in state {state}" if rules.states > 2 else ("off", "on")[state]
        output.say(f"Every lamp ends {end}.")


def _verdict(solution: Solution, presses: int, *, chased: bool) -> str:
    if not presses:
        return "This board is already solved."
    length = "1 press" if presses == 1 else f"{presses} presses"
    if chased:
        best = "The minimum is" if solution.shortest else "The shortest found has"
        return f"Light chasing takes {length}, given as (row, column). {best} {solution.minimum}."
    if solution.solutions == 1:
        return f"Solved in {length}, in any order. It is the only solution."
    if solution.solutions is None:
        return f"Solved in {length}, in this order."
    many = f"{solution.solutions:,}" if solution.solutions < 10**15 else _about(solution.solutions)
    if solution.shortest:
        return f"Solved in {length}, in any order. None of the {many} solutions is shorter."
    return (
        f"Solved in {length}, in any order, but not proven shortest: there are {many} "
        "solutions.\nA higher --time-limit may find a shorter one."
    )


def _about(number: int) -> str:
    return f"10^{int(log10(number))} or more"
