"""For widgets that place their children themselves, where no layout of Qt's would do."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

_REARRANGING = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)


def calls_for_arranging(event: QEvent) -> bool:
    return event.type() in _REARRANGING


class Wrapping(QFrame):
    """Takes the width that it is given, and asks for the height that `heightForWidth` names."""

    def __init__(self) -> None:
        super().__init__()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def event(self, event: QEvent) -> bool:
        # Qt sends no request for a text that changes while it is hidden.
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.updateGeometry()
        if calls_for_arranging(event):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        raise NotImplementedError
