"""Boards and presses drawn as text."""

from collections.abc import Sequence

from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.puzzle.board import Board

Panel = tuple[str, Sequence[str]]
"""A title, and a mark one column wide for each cell."""

_LIGHT_STYLES = ("34", "1;93", "1;91")
_MARK_STYLES = ("2", "1;92", "1;92")
_GAP = 4


def lights(terminal: Terminal, cells: Sequence[int], states: int) -> list[str]:
    symbols = "012" if states == 3 else "○●" if terminal.unicode else ".#"
    return [terminal.paint(symbols[state], _LIGHT_STYLES[state]) for state in cells]


def marks(terminal: Terminal, counts: Sequence[int], states: int) -> list[str]:
    symbols = ".12" if states == 3 else ".X"
    return [terminal.paint(symbols[count], _MARK_STYLES[count]) for count in counts]


def board_panels(terminal: Terminal, board: Board) -> list[Panel]:
    """The board, and its goal unless that is all off."""
    rules = board.rules
    panels: list[Panel] = [("Board", lights(terminal, board.cells, rules.states))]
    if any(rules.goal):
        panels.append(("Goal", lights(terminal, rules.goal, rules.states)))
    return panels


def draw(terminal: Terminal, panels: Sequence[Panel], columns: int) -> None:
    """Side by side, or one under another if the terminal is too narrow."""
    width = max(2 * columns - 1, *(len(title) for title, _ in panels))
    needed = len(panels) * (width + _GAP) - _GAP
    if len(panels) > 1 and 0 < terminal.columns < needed:
        for panel in panels:
            draw(terminal, [panel], columns)
        return
    terminal.say("".join(title.ljust(width + _GAP) for title, _ in panels).rstrip())
    gap = " " * (width + _GAP - (2 * columns - 1))
    for start in range(0, len(panels[0][1]), columns):
        terminal.say(gap.join(" ".join(cells[start : start + columns]) for _, cells in panels))
    terminal.say()
