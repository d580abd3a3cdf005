"""Every mode. The statistics, the game chooser and the menus all follow this list."""

from lightsout_qt.core.modes.climb import ClimbMode
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.mode import Mode
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.modes.sprint import SprintMode

_ALL: tuple[type[Mode], ...] = (
    LevelMode,
    JourneyMode,
    DailyMode,
    SharedMode,
    ClimbMode,
    SprintMode,
)

MODES = {mode.kind: mode for mode in _ALL}
