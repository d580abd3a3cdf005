import pytest

from lightsout_qt.core.editor.state import Tool
from lightsout_qt.screens.solve.tools.toolbox import TOOLS


def test_every_tool_that_can_be_saved_has_a_class():
    assert set(TOOLS) == set(Tool)


@pytest.mark.parametrize(
    ("way_in", "way_out"),
    [
        (["Set up"], [Tool.LIGHTS, Tool.LIGHTS]),
        (["Set up", "Draw the goal"], [Tool.SETUP, Tool.LIGHTS]),
        (["Set up", "Gaps"], [Tool.LIGHTS]),
        (["What to check"], [Tool.LIGHTS]),
        (["Wire"], [Tool.LIGHTS]),
        (["Wire", "Record"], [Tool.RECORD, Tool.LIGHTS]),
        (["Fill", "Follow", "My game looks different"], [Tool.FOLLOW, Tool.FOLLOW]),
    ],
)
def test_escape_ends_one_thing_at_a_time_and_changes_no_lamp(solver, way_in, way_out):
    solver.press(0)
    solver.click("Set lights", *way_in)
    lamps = solver.state.board.cells
    for tool in way_out:
        solver.escape()
        assert (solver.state.tool, solver.state.chosen) == (tool, None)
    assert solver.state.board.cells == lamps
