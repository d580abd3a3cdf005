"""Boards and presses drawn as text."""

from collections.abc import Sequence

from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Goal, Rules

Panel = tuple[str, Sequence[str]]
"""A title, and a mark one column wide for each lamp."""

_LIGHT_STYLES = ("34", "1;93", "1;91", "1;92", "1;95", "33", "1;96", "1;97", "31")
_GAP = 4
_LARGEST_ROUND_RING = 32


def lights(terminal: Terminal, cells: Sequence[int], states: int) -> list[str]:
    symbols = "012345678" if states > 2 else "○●" if terminal.unicode else ".#"
    return [terminal.paint(symbols[state], _LIGHT_STYLES[state]) for state in cells]


def marks(terminal: Terminal, counts: Sequence[int], states: int) -> list[str]:
    symbols = ".12345678" if states > 2 else ".X"
    return [terminal.paint(symbols[count], "1;92" if count else "2") for count in counts]


def board_panels(terminal: Terminal, board: Board) -> list[Panel]:
    """The board, and its goal if that is a position other than all off."""
    rules = board.rules
    panels: list[Panel] = [("Board", lights(terminal, board.cells, rules.states))]
    if rules.named_goal not in (Goal.OFF, Goal.EQUAL):
        panels.append(("Goal", lights(terminal, rules.goal, rules.states)))
    return panels


def draw(terminal: Terminal, panels: Sequence[Panel], rules: Rules) -> None:
    """Side by side, or one under another if the terminal is too narrow."""
    spots = _spots(rules)
    width = max(*(x + 1 for _, x in spots), *(len(title) for title, _ in panels)) + _GAP
    if len(panels) > 1 and 0 < terminal.columns < len(panels) * width - _GAP:
        for panel in panels:
            draw(terminal, [panel], rules)
        return
    canvas = [[" "] * (len(panels) * width) for _ in range(max(spots)[0] + 1)]
    for index, (_, cells) in enumerate(panels):
        for (y, x), cell in zip(spots, cells, strict=True):
            canvas[y][index * width + x] = cell
    terminal.say("".join(title.ljust(width) for title, _ in panels).rstrip())
    for line in canvas:
        terminal.say("".join(line).rstrip())
    terminal.say()


def is_drawn_round(rules: Rules) -> bool:
    return rules.form is Form.RING and rules.columns <= _LARGEST_ROUND_RING


def _spots(rules: Rules) -> list[tuple[int, int]]:
    """The line and column of each lamp. A character is about twice as high as it is wide."""
    places = rules.frame.lamps
    if rules.form is Form.HEX:
        return places
    if rules.form is Form.CUBE:
        side = rules.frame.face_side
        return [(row + row // side, 2 * (column + column // side)) for row, column in places]
    if is_drawn_round(rules):
        centres = rules.layout.centres[: rules.size]
        left, top = (min(values) for values in zip(*centres, strict=True))
        return [(round(1.5 * (y - top)), round(3.2 * (x - left))) for x, y in centres]
    return [(row, 2 * column) for row, column in places]
