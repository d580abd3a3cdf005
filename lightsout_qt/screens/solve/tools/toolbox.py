"""The class of each tool. A new tool needs a name in `Tool` and a line here."""

from lightsout_qt.core.editor.state import Tool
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
