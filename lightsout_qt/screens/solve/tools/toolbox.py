"""The class of each tool, and the tabs. A new tool needs a name in `Tool` and a line here."""

from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.screens.solve.tools.check_tool import CheckTool
from lightsout_qt.screens.solve.tools.compare_tool import CompareTool
from lightsout_qt.screens.solve.tools.editor_tool import EditorTool
from lightsout_qt.screens.solve.tools.follow_tool import FollowTool
from lightsout_qt.screens.solve.tools.goal_tool import GoalTool
from lightsout_qt.screens.solve.tools.holes_tool import HolesTool
from lightsout_qt.screens.solve.tools.lights_tool import LightsTool
from lightsout_qt.screens.solve.tools.record_tool import RecordTool
from lightsout_qt.screens.solve.tools.setup_tool import SetupTool
from lightsout_qt.screens.solve.tools.wire_tool import WireTool

TOOLS: dict[Tool, type[EditorTool]] = {
    Tool.SETUP: SetupTool,
    Tool.GOAL: GoalTool,
    Tool.HOLES: HolesTool,
    Tool.LIGHTS: LightsTool,
    Tool.CHECK: CheckTool,
    Tool.WIRE: WireTool,
    Tool.RECORD: RecordTool,
    Tool.FOLLOW: FollowTool,
    Tool.COMPARE: CompareTool,
}
TABS = (Tool.SETUP, Tool.LIGHTS, Tool.WIRE, Tool.FOLLOW)
"""The tool that each tab begins with."""


def tabs_for(state: EditorState) -> set[Tool]:
    """The tabs that a puzzle needs. A known game's size stands above its lamps."""
    tabs = {Tool.LIGHTS, Tool.FOLLOW}
    if not state.game:
        tabs.add(Tool.SETUP)
    if state.asks(Ask.WIRING):
        tabs.add(Tool.WIRE)
    return tabs
