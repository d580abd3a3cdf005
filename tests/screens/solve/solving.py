"""What a player sees and does at Solve."""

from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from lightsout_qt.core.editor import wiring
from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.files.known_games import find_game
from lightsout_qt.storage.puzzles import SavedPuzzle
from lightsout_qt.widgets.i18n import tr
from tests.player import LEFT, NO_KEYS
from tests.waiting import settle

PUZZLES = Path(__file__).parents[2] / "data" / "puzzles"


def paste_puzzle(player, name):
    player.paste((PUZZLES / f"{name}.txt").read_text())


def listed(player):
    model = player.screen.page.list.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def click_entry(player, row):
    entries = player.screen.page.list
    assert entries.isVisible()
    index = entries.model().index(row)
    entries.scrollTo(index)
    settle()
    player.click_widget(entries.viewport(), entries.visualRect(index).center())


def drag(player, start, end):
    handle = player.window.windowHandle()
    QTest.mousePress(handle, LEFT, NO_KEYS, player.point(start))
    QTest.mouseMove(handle, player.point(end))
    QTest.mouseRelease(handle, LEFT, NO_KEYS, player.point(end))
    settle()


def set_up(player):
    """Opens Solve on a plain 5×5, with the settings on show."""
    player.key("Ctrl+5", "Ctrl+N")
    player.click("Set it up myself")


def choose_game(player, name):
    player.key("Ctrl+5", "Ctrl+N")
    QTest.keyClicks(player.screen.start_page.search_box, name)
    player.key("Return")


def from_menu(player, text):
    """Chooses from the menu behind the three dots."""
    player.click_widget(more := player.button("More"))
    (action,) = [each for each in more.findChild(QMenu).actions() if each.text() == text]
    more.findChild(QMenu).close()
    action.trigger()
    settle()
    if not player.dialog:
        player.activate()


def show_my_puzzles(player):
    mine = player.screen.start_page.mine
    if not mine.isVisible():
        player.click(tr("My puzzles"))
    mine.list.setFocus()


def my_puzzles(player):
    """Opens My puzzles, and gives their names."""
    player.choose("solve")
    player.choose("new")
    show_my_puzzles(player)
    return [row.title for row in player.screen.start_page.mine.rows]


def detail(player):
    return player.screen.status.detail.text()


def solve_stops(player):
    """For the tour: each state of Solve, with its longest texts."""

    def edit(change):
        editor.edit(change)
        settle()

    def use(tool):
        edit(wiring.recording if tool is Tool.RECORD else lambda state: state.using(tool))

    def act(index):
        player.screen.page.main_row.offered[index].run()
        settle()

    player.choose("solve")
    editor = player.screen.editor
    yield "solve-start"
    editor.open_blank()
    yield "solve-setup"
    player.paste("states: 9\nshape: row-column\nwrap: yes\nself: no\ngoal: equal\nlamps:\n120\n003")
    yield "solve-long-name"
    use(Tool.SETUP)
    player.screen.page.form.more.click()
    yield "solve-setup-long"
    for name, lamps in (
        ("odd", "lamps: 1 0 0 0 0"),
        ("equal", "goal: equal\nlamps: 1 0 0 0 0"),
        ("sum", "states: 3\nlamps: 1 0 0 0 0"),
        ("notes", "1100010000000000000000000"),
        ("unwired", "lamps: 1 0\npress A:"),
        ("blocked", "only: lit\ngoal: on\nlamps: 0 0 0"),
    ):
        player.choose("new")
        player.paste(lamps)
        yield f"solve-{name}"
    paste_puzzle(player, "four-buttons")
    use(Tool.CHECK)
    yield "solve-check"
    paste_puzzle(player, "arrows-hexagon")
    for tool in (Tool.LIGHTS, Tool.HOLES, Tool.GOAL, Tool.WIRE, Tool.RECORD, Tool.FOLLOW):
        use(tool)
        yield f"solve-{tool}"
    player.press(0, 1)
    yield "solve-new-plan"
    use(Tool.COMPARE)
    player.press(1)
    yield "solve-compare"
    act(-1)
    yield "solve-gone-on"
    paste_puzzle(player, "all-on")
    use(Tool.FOLLOW)
    player.press(*player.view.marks.rings)
    yield "solve-solved"
    for name in (
        "arrows-expert",
        "ddo-monastery",
        "genshin-cubes",
        "flip",
        "kingmaker-statues",
        "runescape-lockbox",
        "sonic-tombstones",
        "star-rail-compass",
        "zelda-statues",
        "gothic-lock",
    ):
        editor.open(SavedPuzzle(EditorState.of_game(find_game(name))))
        yield f"solve-{name}"
    edit(lambda state: wiring.begun(editor.tool.painted(state, 0, 0)))
    edit(lambda state: wiring.with_next_link(state, 1, 2, -1))
    edit(lambda state: wiring.with_next_link(state, 1, 4, 1))
    yield "solve-links"
    use(Tool.RECORD)
    yield "solve-record-plate"
    edit(lambda state: wiring.confirmed(editor.tool.painted(state, 0, 1)).using(Tool.LIGHTS))
    yield "solve-half-wired"
    edit(lambda state: wiring.accepted(state).using(Tool.FOLLOW))
    yield "solve-follow-lock"
    edit(lambda state: state.followed(SolutionProgress.after_step).using(Tool.COMPARE))
    yield "solve-compare-lock"
    edit(lambda state: editor.tool.painted(state, 2, 4))
    yield "solve-explanations"
    player.choose("new")
    show_my_puzzles(player)
    yield "solve-my-puzzles"
