"""The daily puzzle's place."""

from lightsout_qt.ui.parts.widgets import button
from lightsout_qt.ui.screens.board_screen import BoardScreen
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.text.i18n import tr


class DailyScreen(BoardScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.bottom.addWidget(button(tr("Daily puzzle"), host.action("daily").trigger, "primary"))
