"""What a player sees and does at Solve."""

from pathlib import Path

from PySide6.QtTest import QTest

from lightsout_qt.core.editor.state import Tool
from tests.player import LEFT, NO_KEYS, settle

PUZZLES = Path(__file__).parents[1] / "data" / "puzzles"


def paste_puzzle(player, name):
    player.paste((PUZZLES / f"{name}.txt").read_text())
    player.wait()


def listed(player):
    model = player.screen.list.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def click_entry(player, row):
    entries = player.screen.list
    assert entries.isVisible()
    index = entries.model().index(row)
    entries.scrollTo(index)
    settle()
    player.click_widget(entries.viewport(), entries.visualRect(index).center())
    player.wait()


def drag(player, start, end):
    handle = player.window.windowHandle()
    QTest.mousePress(handle, LEFT, NO_KEYS, player.point(start))
    QTest.mouseMove(handle, player.point(end))
    QTest.mouseRelease(handle, LEFT, NO_KEYS, player.point(end))
    settle()


def solve_stops(player):
    """For the tour: each state of Solve, with its longest texts."""

    def use(tool):
        player.screen.bench.edit(lambda desk: desk.using(tool))
        player.wait()

    player.choose("solve")
    yield "solve"
    player.screen.bar.setup.click()
    yield "solve-setup"
    player.paste("states: 4\nshape: row-column\nwrap: yes\nself: no\ngoal: equal\nlamps:\n120\n003")
    player.wait()
    yield "solve-long-name"
    player.screen.bar.setup.click()
    yield "solve-setup-long"
    for name, lamps in (
        ("odd", "lamps: 1 0 0 0 0"),
        ("equal", "goal: equal\nlamps: 1 0 0 0 0"),
        ("sum", "states: 3\nlamps: 1 0 0 0 0"),
        ("notes", "1100010000000000000000000"),
        ("unwired", "lamps: 1 0\npress A:"),
    ):
        player.paste(lamps)
        player.wait()
        yield f"solve-{name}"
    paste_puzzle(player, "four-buttons")
    use(Tool.CHECK)
    yield "solve-check"
    paste_puzzle(player, "arrows-hexagon")
    for tool in Tool:
        use(tool)
        yield f"solve-{tool}"
        player.press(1)
        player.wait()
        yield f"solve-{tool}-clicked"
        paste_puzzle(player, "arrows-hexagon")
    player.press(0, 0)
    player.wait()
    yield "solve-new-plan"
    player.press(*set(player.view.marks.rings))
    yield "solve-solved"
