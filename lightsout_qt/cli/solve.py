"""`lightsout solve`."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import log10
from time import monotonic

from lightsout_qt.cli.drawing import (
    board_panels,
    directed_runs,
    draw,
    how_named,
    key_to_states,
    marks,
    named_cells,
)
from lightsout_qt.cli.rule_flags import advice, apply_flags, flagged_keys, reading_hints
from lightsout_qt.cli.solved_rules import rules_line
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.errors import UnclearReading, blaming, board_among
from lightsout_qt.core.formats.reader import read_boards
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture import is_picture_data
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style
from lightsout_qt.core.puzzle.board import Board, Move
from lightsout_qt.core.puzzle.rules import Goal, Rules
from lightsout_qt.core.solver import DEFAULT_TIME_LIMIT, Solution, solve
from lightsout_qt.files.boards import fetch, load_boards

UNSOLVABLE = 1

_MOST_SPELLED_OUT = 10**15
"""From so many solutions on, only the power of ten is given."""

Phases = list[tuple[str, Sequence[Move]]]
"""Presses in the order to make them, under their headings."""


def run(options: Namespace, output: Terminal, errors: Terminal) -> int:
    """Answer every board of the input, and return the exit code."""
    try:
        readings = _load(options, errors)
    except UnclearReading as question:
        raise InputError("{text}", text=f"{question}{advice(question, options)}") from None
    several = len(readings) > 1
    solvable = True
    for number, reading in enumerate(readings, 1):
        if several and not options.json:
            name = f": {reading.name}" if reading.name else ""
            if number > 1:
                output.say()
            output.say(f"Board {number} of {len(readings)}{name}\n")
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
    source = fetch(options.board)
    is_picture = isinstance(source, bytes) and is_picture_data(source)
    if (options.corners or options.box or options.size) and not is_picture:
        raise InputError(
            "--corners, --box and --size go with a picture: a PNG, JPEG, WebP, GIF or BMP file."
        )
    if options.game is not None:
        from lightsout_qt.cli.game_board import read_game  # Only this needs the games' files.

        return [read_game(source, options, errors, is_picture=is_picture)]
    if options.wiring:
        raise InputError("--wiring goes with --game. Otherwise write a puzzle file.")
    if is_picture:
        from lightsout_qt.cli.picture import load_picture_board  # Only this needs Qt.

        readings: Sequence[Reading] = [load_picture_board(source, options, errors)]
    elif isinstance(source, bytes):
        readings = read_boards(source, reading_hints(options))
    else:
        readings = load_boards(source, reading_hints(options))
    flagged = []
    for number, reading in enumerate(readings, 1):
        with blaming(board_among(number, len(readings))):
            rules = apply_flags(options, reading.board.rules, reading.counts_from)
            board = Board(rules, reading.board.cells)
            look = reading.appearance.fitted(rules)
            given = reading.given | flagged_keys(options)
            flagged.append(replace(reading, board=board, appearance=look, given=given))
    return flagged


def _answer(
    reading: Reading, options: Namespace, output: Terminal, errors: Terminal, *, named: bool
) -> bool:
    """Print the answer, and return whether there is a solution."""
    board = reading.board
    chased = _chase(board) if options.method == "chase" else None
    started = monotonic()
    with errors.progress_bar("Looking for the shortest solution") as progress:
        solution = solve(board, time_limit=options.time_limit, progress=progress)
    all_on = _solve_for_all_on(reading, options, errors, spent=monotonic() - started)
    phases: Phases = chased if chased and solution.solvable else [("", solution.moves)]
    if options.json:
        from lightsout_qt.cli.json_answer import json_answer

        moves = [move for _, phase in phases for move in phase]
        output.say(json_answer(reading, solution, moves, all_on, reading.name if named else ""))
    else:
        _print_answer(output, reading, solution, phases, all_on)
    if not solution.solvable:
        from lightsout_qt.cli.unsolvable import suggestions

        stream = errors if options.json else output
        for line in suggestions(reading, options.time_limit, known_game=bool(options.game)):
            stream.say(line)
    if not options.json:
        output.say(f"Code: {encode(board)}")
    return solution.solvable


def _solve_for_all_on(
    reading: Reading, options: Namespace, errors: Terminal, spent: float
) -> Solution | None:
    """The other answer of two states with no goal, since a title may have asked for all on."""
    rules = reading.board.rules
    if "goal" in reading.given or rules.states > 2 or rules.named_goal is not Goal.OFF:
        return None
    board = Board(rules.with_goal(Goal.ON), reading.board.cells)
    limit = DEFAULT_TIME_LIMIT if options.time_limit is None else options.time_limit
    try:
        with errors.progress_bar("Solving for all on") as progress:
            return solve(board, time_limit=max(0, limit - spent), progress=progress)
    except TimeoutError:
        errors.say("Note: No goal was given, and all on was not solved in time. Try --goal on.")
        return None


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


def _print_answer(
    output: Terminal, reading: Reading, solution: Solution, phases: Phases, all_on: Solution | None
) -> None:
    board = reading.board
    look = reading.appearance
    if look == PLAIN and not board.rules.plain_presses:
        # Numbers that stand for the holes of a lock are shown as they were typed.
        look = Appearance(first=reading.counts_from)
    if solution.solvable:
        _print_solution(output, board, solution, phases, look)
    else:
        from lightsout_qt.cli.unsolvable import print_reason

        print_reason(output, board, solution, look)
    output.say(rules_line(reading))
    for line in reading.unread:
        output.say(f"Not read: “{line}”")
    if all_on is not None:
        output.say(_other_answer(board.rules, all_on, look))


def _other_answer(rules: Rules, all_on: Solution, look: Appearance) -> str:
    state = "on" if look.style is Style.LAMPS else look.state_name(1, rules.states)
    opening = f"For all {state} instead"
    if not all_on.solvable:
        return f"{opening}, there is no solution."
    if not all_on.moves:
        return f"{opening}, press nothing."
    length = _presses(len(all_on.moves))
    if all_on.ordered:
        length += " in this order"
    if not all_on.shortest:
        length += ", not proven shortest"
    if rules.two_way:
        return "\n".join([f"{opening}, {length}:", *directed_runs(rules, all_on.runs)])
    return f"{opening}, {length}{how_named(rules, look)}: {named_cells(rules, all_on.moves)}"


def _print_solution(
    output: Terminal, board: Board, solution: Solution, phases: Phases, look: Appearance
) -> None:
    rules = board.rules
    panels = board_panels(output, board, look)
    counts = Counter(press for _, phase in phases for press in phase)
    if len(rules.fixed) < rules.size and rules.plain_presses:
        net = [counts[cell] % rules.states for cell in range(rules.size)]
        panels.append(("Presses", marks(output, net, rules.states)))
    draw(output, panels, rules, look)
    if look.style is Style.NAMES:
        output.say(key_to_states(output, rules.states, look))
    output.say(_verdict(solution, counts.total(), chased=len(phases) > 1))
    for heading, phase in phases:
        if phase and rules.two_way:
            output.say("\n".join(directed_runs(rules, solution.runs)))
        elif phase:
            output.say((heading or f"Press{how_named(rules, look)}: ") + named_cells(rules, phase))
    if rules.equal and counts:
        state = board.press_all(solution.moves).cells[0]
        output.say(f"Every light ends {_end_in_words(state, rules.states, look)}.")


def _end_in_words(state: int, states: int, look: Appearance) -> str:
    if look.style is not Style.LAMPS:
        return f"as {look.state_name(state, states)}"
    if states > 2:
        return f"in state {state + look.first}"
    return "on" if state else "off"


def _verdict(solution: Solution, presses: int, *, chased: bool) -> str:
    if not presses:
        return "This board is already solved."
    length = _presses(presses)
    if chased:
        best = "The minimum is" if solution.shortest else "The shortest found has"
        return f"Light chasing takes {length}, given as (row, column). {best} {solution.minimum}."
    if solution.solutions == 1:
        return f"Solved in {length}, in any order. It is the only solution."
    if solution.solutions is None and solution.shortest:
        return f"Solved in {length}, in this order. No solution is shorter."
    if solution.solutions is None:
        return (
            f"Solved in {length}, in this order, but not proven shortest: the minimum is at most "
            f"{presses}.\nA higher --time-limit may find a shorter one."
        )
    many = _counted(solution.solutions)
    if solution.shortest:
        return f"Solved in {length}, in any order. None of the {many} solutions is shorter."
    return (
        f"Solved in {length}, in any order, but not proven shortest: there are {many} "
        "solutions.\nA higher --time-limit may find a shorter one."
    )


def _presses(count: int) -> str:
    return "1 press" if count == 1 else f"{count} presses"


def _counted(number: int) -> str:
    if number < _MOST_SPELLED_OUT:
        return f"{number:,}"
    return f"10^{int(log10(number))} or more"
