"""The headline and the sentence that go with Solve's board."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from lightsout_qt.widgets.basics import announce
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.window_style import WindowStyle

# These are in text heights. They are fixed, so that other words never move a button.
_HEADLINE = 1.8
_DETAIL = 3.6
_DETAIL_BESIDE = 5.5


class VerdictLabel(QWidget):
    """The answer in a line, and a sentence that explains. A screen reader says each change."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.headline = FittedLabel("title", left=True)
        self.detail = FittedLabel(left=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.headline)
        column.addWidget(self.detail)
        window_style.changed.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.headline.text()

    def say(self, headline: str, detail: str) -> None:
        if detail != self.detail.text():
            announce(self.headline, f"{headline} {detail}")
        elif headline != self.text():
            announce(self.headline, headline)
        self.headline.setText(headline)
        self.detail.setText(detail)

    def has_room_for(self, detail: str) -> bool:
        shown = self.detail.text()
        self.detail.setText(detail)
        fits = self.detail.fits()
        self.detail.setText(shown)
        return fits

    def _fit(self) -> None:
        em = self._window_style.em
        self.headline.setFixedHeight(em(_HEADLINE))
        self.detail.setFixedHeight(em(_DETAIL_BESIDE if self._window_style.wide else _DETAIL))
