"""The bars that show how many presses of a game were needed, and how many were wasted."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QSpacerItem

from lightsout_qt.core.teaching.review import Review
from lightsout_qt.widgets.basics import label
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.window_style import WindowStyle


class WasteBars(QFrame):
    """A line each for the presses that were needed and the two kinds of waste: name, bar, count."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.setObjectName("card")
        self._grid = QGridLayout(self)
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(1, 1)
        self.names = [
            label(name, centred=False, wrap=False)
            for name in (tr("Needed"), tr("Repeats"), tr("Detour"))
        ]
        self.counts = [label(style="strong", wrap=False) for _ in self.names]
        self._values: tuple[int, ...] = ()
        for row, (name, count) in enumerate(zip(self.names, self.counts, strict=True)):
            self._grid.addWidget(name, row, 0)
            self._grid.addItem(QSpacerItem(0, 0, QSizePolicy.Policy.Expanding), row, 1)
            self._grid.addWidget(count, row, 2, Qt.AlignmentFlag.AlignRight)
        self._grid.setContentsMargins(12, 3, 12, 3)

    def display(self, review: Review) -> None:
        self._values = len(review.shortest), len(review.repeats), review.detour
        for name, count, value in zip(self.names, self.counts, self._values, strict=True):
            count.setText(str(value))
            count.setAccessibleName(tr("{name}: {count}", name=name.text(), count=value))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._window_style.theme
        height = self._window_style.em(0.7)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            colours = theme.good, theme.bad, theme.link
            for row, (value, colour) in enumerate(zip(self._values, colours, strict=False)):
                room = QRectF(self._grid.cellRect(row, 1)).adjusted(0, 0, -height, 0)
                width = max(2, room.width() * value / max(1, *self._values))
                painter.setBrush(QColor(colour))
                bar = QRectF(room.x(), room.center().y() - height / 2, width, height)
                painter.drawRoundedRect(bar, height / 3, height / 3)
