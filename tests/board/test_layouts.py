import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lightsout_qt.board.marks import Marks
from lightsout_qt.board.thumbnails import GoalPicture, board_picture
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.widgets.theme import DARK
from tests.player import LEFT, NO_KEYS, drawn_states
from tests.waiting import flush_delays, settle

PANEL = Rules.row(3, states=4).wired({"A": [0, 1, 1], "<b>Lever</b>": [2], 1: [1]})
HOLED = Rules(3, 3, holes=(4,))
LAYOUTS = {
    "holes": HOLED,
    "row": Rules.row(7, states=3),
    "ring": Rules.ring(11, states=5),
    "hexagon": Rules.hexagon(4, states=9, holes=(5,)),
    "cube": Rules.cube(states=4),
    "switches": PANEL,
}
every_layout = pytest.mark.parametrize("rules", LAYOUTS.values(), ids=LAYOUTS)


def mixed(rules, start=0):
    return Board(rules, [(start + lamp) % rules.states for lamp in range(rules.size)])


def point(view, cell, across=0, down=0):
    offset = QPointF(across, down) * view.lamps.pitch
    return (view.lamps.cell_rect(cell).center() + offset).toPoint()


def click(view, *where):
    QTest.mouseClick(view.window().windowHandle(), LEFT, NO_KEYS, point(view, *where))


def keys(view, *names):
    """The name of the cell that has the focus after each key."""
    reached = []
    for name in names:
        QTest.keyClick(view.window().windowHandle(), QKeySequence(name)[0].key())
        reached.append(QApplication.focusWidget().accessibleName())
    return reached


@every_layout
@pytest.mark.parametrize("size", [(300, 260), (1100, 800)])
def test_every_state_is_drawn_and_every_switch_takes_its_click(show, rules, size):
    view = show(mixed(rules), size)
    assert drawn_states(view) == mixed(rules).cells
    view.display(mixed(rules, 1))
    assert drawn_states(view) == mixed(rules, 1).cells
    for cell in range(rules.cell_count):
        assert view.rect().contains(view.lamps.cell_rect(cell).toRect())
        click(view, cell)
    answers = (
        "pressed" if rules.can_press(cell) else "refused" for cell in range(rules.cell_count)
    )
    assert view.heard == [(answer, cell) for cell, answer in enumerate(answers)]


def test_a_click_on_a_hexagons_tip_is_its_own_and_one_beside_the_tip_is_not(show):
    view = show(mixed(Rules.hexagon(2)))
    click(view, 3, 0, -0.54)
    click(view, 3, 0.42, -0.45)
    click(view, 0, -0.42, -0.45)
    assert view.heard == [("pressed", 3), ("pressed", 1)]


@every_layout
def test_the_arrow_keys_reach_every_cell(show, rules):
    view = show(mixed(rules))
    reached, waiting = set(), [view.buttons.cursor]
    while waiting:
        cell = waiting.pop()
        for key in () if cell in reached else ("Up", "Down", "Left", "Right"):
            view.buttons.move_cursor(cell)
            keys(view, key)
            waiting.append(view.buttons.cursor)
        reached.add(cell)
    assert reached == set(range(rules.cell_count))


def test_the_arrows_go_round_a_ring_and_home_and_end_go_to_its_ends(show):
    view = show(mixed(Rules.ring(5)))
    reached = keys(view, "Left", "Right", "Right", "End", "Home")
    assert reached == ["Light 5", "Light 1", "Light 2", "Light 5", "Light 1"]


def test_a_switch_is_a_plain_button_and_a_fixed_lamp_says_that_it_is_none(show):
    view = show(mixed(PANEL))
    assert keys(view, "Left", "Space", "Down", "Space")[1::2] == ["Light 1", "Switch A"]
    assert view.buttons[0].accessibleDescription() == "off, cannot be pressed"
    assert not view.buttons[4].isCheckable()
    view.buttons[4].click()
    assert view.heard == [("refused", 0), ("pressed", 3), ("pressed", 4)]


def test_the_tooltip_gives_a_switchs_whole_name_as_plain_text(show):
    view = show(mixed(PANEL))
    QTest.mouseMove(view.window().windowHandle(), point(view, 4))
    assert "Switch &lt;b&gt;Lever&lt;/b&gt;" in view.viewport().toolTip()


def test_while_editing_every_lamp_takes_clicks_and_strokes(show):
    view = show(mixed(PANEL), single_lamps=True)
    handle = view.window().windowHandle()
    QTest.mousePress(handle, LEFT, NO_KEYS, point(view, 0))
    QTest.mouseMove(handle, point(view, 2))
    QTest.mouseRelease(handle, LEFT, NO_KEYS, point(view, 2))
    assert view.heard == [("pressed", 0), ("dragged", 1), ("dragged", 2)]


def test_a_hole_is_reached_only_as_a_ghost_and_the_cursor_stays_when_it_is_filled(show):
    view, holes = show(mixed(HOLED), single_lamps=True), []
    view.hole_pressed.connect(holes.append)
    click(view, 1, 0, 1)
    assert (view.heard, holes) == ([], [])
    view.set_options(view.options._replace(shows_holes=True))
    click(view, 1, 0, 1)
    assert keys(view, "Left", "Right", "Space")[:2] == ["Row 2, column 1", "Row 2, column 2"]
    assert QApplication.focusWidget().accessibleDescription() == "gap, press to put a light here"
    assert (view.heard, holes) == ([], [4, 4])
    view.display(mixed(Rules(3, 3)))
    settle()
    assert keys(view, "Space") == ["Row 2, column 2"]
    assert view.heard == [("pressed", 4)]


def test_each_mark_and_count_looks_and_sounds_different(show):
    board = Board(Rules(3, 3, states=9), (0,) * 9)
    view, pictures = show(board), set()
    spoken = {
        "": Marks(),
        "ring": Marks(rings=[4]),
        "ring, press twice": Marks(rings=[4] * 2),
        "ring, press 8 times": Marks(rings=[4] * 8),
        "diamond": Marks(diamonds=[4]),
        "diamond, counts 3 times": Marks(diamonds=[4] * 3),
        "the chosen switch": Marks(chosen=4),
        "the chosen switch turns it forward by 1": Marks(wired=[4]),
        "the chosen switch turns it forward by 2": Marks(wired=[4, 4]),
        "the chosen switch turns it back by 1": Marks(wired_back=[4]),
        "ring, press forward": Marks(rings=[4], directions={4: 1}),
        "ring, press in reverse": Marks(rings=[4], directions={4: -1}),
        "ring, press twice, press in reverse": Marks(rings=[4, 4], directions={4: -1}),
        "in the pattern": Marks(pattern=[4]),
        "recorded": Marks(recorded=[4]),
        "assumed, not recorded": Marks(assumed=[4]),
        "not wired yet": Marks(unwired=[4]),
        "may have been copied wrongly": Marks(suspects=[4]),
    }
    silent = ("ring", Marks(rings=[4], counted=True)), ("", Marks(numbered=True))
    for words, marks in [*spoken.items(), *silent]:
        view.display(board, marks)
        assert view.buttons[4].accessibleDescription() == f"off, {words}".strip(", ")
        image = view.grab().toImage()
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == len(spoken) + len(silent)


@every_layout
def test_the_wave_of_a_win_leaves_the_board_as_it_is(show, rules):
    view = show(mixed(rules))
    before = view.grab().toImage()
    view.lamps.celebrate(rules.cell_count - 1)
    flush_delays(0.3)
    assert view.grab().toImage() != before
    flush_delays()
    assert view.grab().toImage() == before


@every_layout
def test_a_small_picture_shows_every_lamp(qapp, rules):
    dark = Board(rules, (0,) * rules.size)
    boards = [Board(rules, [int(c == lit) for c in range(rules.size)]) for lit in range(rules.size)]
    images = [board_picture(board, DARK, 60, 1).toImage() for board in (dark, *boards)]
    assert len({bytes(image.constBits()) for image in images}) == rules.size + 1


def test_words_for_many_cells_catch_up_and_the_cursors_never_wait(show):
    board = Board(Rules(12, 12), (0,) * 144)
    view = show(board)
    buttons = [view.buttons[cell] for cell in range(144)]
    view.display(Board(board.rules, (1,) * 144), Marks(rings=range(144)))
    assert (buttons[0].isChecked(), buttons[0].accessibleDescription()) == (True, "ring")
    settle()
    assert all(b.isChecked() and b.accessibleDescription() == "ring" for b in buttons)


def test_a_switchs_button_may_become_a_lit_lamps(show):
    view = show(mixed(PANEL))
    for lit in (0, 1):
        view.display(Board(Rules.row(5), (lit,) * 5))
    assert [view.buttons[cell].isChecked() for cell in range(5)] == [True] * 5
    assert view.heard == []


def test_the_goal_is_spoken(show):
    goal = GoalPicture(show(mixed(HOLED))._window_style)
    goal.display(HOLED.with_goal("on"), 40)
    assert goal.accessibleName() == "Goal, row by row: 111, 1_1, 111"
    goal.display(PANEL.with_goal("equal"), 40)
    assert goal.accessibleName() == "Goal: all the same"
