"""The answer in a line, one thing to do about it, and a sentence that explains."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from lightsout_qt.ui.parts.labels import FittedLabel, OfferLink
from lightsout_qt.ui.parts.widgets import announce
from lightsout_qt.ui.screens.solve.narrator import Words
from lightsout_qt.ui.style.look import Look

_HEADLINE, _DETAIL = 2, 3.7
VERDICT_HEIGHT = _HEADLINE + _DETAIL
"""In text heights."""


class VerdictBox(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._words = look, Words("")
        self.headline, self.detail = FittedLabel("title", left=True), FittedLabel(left=True)
        self.link = OfferLink()
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(4, 0, 0, 0)
        column.setSpacing(0)
        row.addWidget(self.headline, 1)
        row.addWidget(self.link)
        column.addLayout(row)
        column.addWidget(self.detail)
        look.changed.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.headline.text()

    def say(self, words: Words) -> None:
        before, self._words = self._words, words
        self.headline.setText(words.headline)
        self.detail.setText(words.detail)
        self.link.display(words.offer)
        if words.detail != before.detail:
            announce(self.headline, f"{words.headline} {words.detail}")
        elif words.headline != before.headline:
            announce(self.headline, words.headline)

    def _fit(self) -> None:
        self.headline.setFixedHeight(self._look.em(_HEADLINE))
        self.detail.setFixedHeight(self._look.em(_DETAIL))
