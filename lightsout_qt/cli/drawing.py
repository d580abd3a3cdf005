"""Boards drawn as text, and their cells and presses in words."""

from collections.abc import Iterator, Sequence

from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style
from lightsout_qt.core.puzzle.board import Board, Run, runs
from lightsout_qt.core.puzzle.cube import face_of
from lightsout_qt.core.puzzle.rules import Ends, Form, Goal, Rules

Panel = tuple[str, Sequence[str]]
"""A title, and a mark one column wide for each lamp."""

_LIGHT_STYLES = ("34", "1;93", "1;91", "1;92", "1;95", "33", "1;96", "1;97", "31")
"""The ANSI style of each state."""
_GAP = 4


def _lights(terminal: Terminal, cells: Sequence[int], states: int, look: Appearance) -> list[str]:
    symbols = _symbols(terminal, states, look)
    if look.style is Style.COLOURS:
        return [symbols[state] for state in cells]  # Our own colours would contradict them.
    return [terminal.paint(symbols[state], _LIGHT_STYLES[state]) for state in cells]


def _symbols(terminal: Terminal, states: int, look: Appearance) -> Sequence[str]:
    """A character for each state: an arrow, the initial of its name, or its number."""
    if look.style is Style.ARROWS and terminal.unicode:
        return ["↑↗→↘↓↙←↖"[look.compass_point(state, states)] for state in range(states)]
    initials = [name.split()[-1][0].upper() for name in look.names]
    if len(set(initials)) == states and all(map(str.isascii, initials)):
        return initials
    if states == 2 and look.style is Style.LAMPS:
        return "○●" if terminal.unicode else ".#"
    return "0123456789"[look.first :]


def key_to_states(terminal: Terminal, states: int, look: Appearance) -> str:
    """What the drawing's symbols stand for, where the states have names."""
    pairs = zip(_symbols(terminal, states, look), look.names, strict=False)
    return ", ".join(f"{symbol} = {name}" for symbol, name in pairs)


def marks(terminal: Terminal, counts: Sequence[int], states: int) -> list[str]:
    """A mark for each lamp's count of presses, or for its weight."""
    symbols = ".12345678" if states > 2 else ".X"
    return [terminal.paint(symbols[count], "1;92" if count else "2") for count in counts]


def board_panels(terminal: Terminal, board: Board, look: Appearance = PLAIN) -> list[Panel]:
    """The board, and its goal unless that is all off or all the same."""
    rules = board.rules
    panels: list[Panel] = [("Board", _lights(terminal, board.cells, rules.states, look))]
    if not rules.equal and (rules.named_goal is not Goal.OFF or look.style is not Style.LAMPS):
        panels.append(("Goal", _lights(terminal, rules.goal, rules.states, look)))
    return panels


def draw(
    terminal: Terminal, panels: Sequence[Panel], rules: Rules, look: Appearance = PLAIN
) -> None:
    """Print the panels side by side, or one under another if the terminal is too narrow."""
    spots = [(x, 3 * y) for y, x in _spots(rules)] if look.columns else _spots(rules)
    width = max(*(x + 1 for _, x in spots), *(len(title) for title, _ in panels)) + _GAP
    too_wide = terminal.columns and len(panels) * width - _GAP > terminal.columns
    if len(panels) > 1 and too_wide:
        for panel in panels:
            draw(terminal, [panel], rules, look)
        return
    canvas = [[" "] * (len(panels) * width) for _ in range(max(spots)[0] + 1)]
    for index, (_, cells) in enumerate(panels):
        for (y, x), cell in zip(spots, cells, strict=True):
            canvas[y][index * width + x] = cell
    terminal.say("".join(title.ljust(width) for title, _ in panels).rstrip())
    for line in canvas:
        terminal.write("".join(line).rstrip() + "\n")
    terminal.say()


def _spots(rules: Rules) -> list[tuple[int, int]]:
    """The line and column of each lamp. A character is about twice as high as it is wide."""
    places = rules.frame.lamps
    if rules.form is Form.HEX:
        return places
    if rules.form is Form.CUBE:
        side = rules.frame.face_side
        return [(row + row // side, 2 * (column + column // side)) for row, column in places]
    return [(row, 2 * column) for row, column in places]


def how_named(rules: Rules, look: Appearance = PLAIN) -> str:
    """What to say, after a word such as "Press", about the names that follow."""
    return "" if len(rules.fixed) == rules.size else lamp_key(rules, look)


def lamp_key(rules: Rules, look: Appearance = PLAIN) -> str:
    """How to read the names of lamps, in brackets."""
    if look.columns:
        return " (column from the left, light from the top)"
    return {
        Form.GRID: " (row, column)",
        Form.HEX: " (row, light in the row)",
        Form.CUBE: " (face, row, column)",
    }.get(rules.form, " (lights count from the left)")


def named_cells(rules: Rules, cells: Sequence[int]) -> str:
    """The names of the cells, in one line."""
    # With many states, or where order matters, a press often comes several times in a row.
    groups_repeats = rules.states > 3 or rules.ordered
    grouped = runs(cells) if groups_repeats else [Run(cell, 1, 1) for cell in cells]
    names = [_name(rules, run.cell) + _times(run) for run in grouped]
    separator = ", " if any(" " in name for name in names) else " "
    return separator.join(names)


def directed_runs(rules: Rules, steps: Sequence[Run]) -> Iterator[str]:
    """What the directions mean, and then a line for each run, such as "Plate 3: pin left ×4"."""
    if lock := _is_lock(rules):
        yield "Holes are counted from the left. A plate may slide the other way from its pin."
    else:
        yield "Back is a press in reverse."
    for run in steps:
        if lock and run.cell < rules.size:
            side = "right" if run.direction == rules.pin_way(run.cell) else "left"
            yield f"  Plate {run.cell + 1}: pin {side}{_times(run)}"
        else:
            way = "forward" if run.direction > 0 else "back"
            # The layout names a cube's lights as the window draws them, and here it is unfolded.
            is_cube = rules.form is Form.CUBE
            name = _name(rules, run.cell) if is_cube else rules.layout.name(run.cell)
            yield f"  {name} {way}{_times(run)}"


def _is_lock(rules: Rules) -> bool:
    """Whether the lamps are a line of plates, each of which moves its own pin up to a stop."""
    in_line = rules.form in (Form.GRID, Form.ROW) and 1 in (rules.rows, rules.columns)
    own_steps = (rules.steps(lamp).get(lamp, 0) for lamp in range(rules.size))
    return in_line and rules.ends is Ends.STOP and all(own_steps)


def _times(run: Run) -> str:
    return f" ×{run.times}" if run.times > 1 else ""


def _name(rules: Rules, cell: int) -> str:
    if cell >= rules.size or rules.form in (Form.ROW, Form.RING):
        return rules.switch_name(cell)
    if rules.form is Form.CUBE:
        row, column = rules.frame.lamps[cell]
        side = rules.frame.face_side
        face = face_of((row, column), side).name.lower()
        return f"({face},{row % side + 1},{column % side + 1})"
    return "({},{})".format(*rules.position(cell))
