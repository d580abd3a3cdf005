"""The card that lies over a won board."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from lightsout_qt.core.modes.game import Game, Source
from lightsout_qt.ui.parts.stars import stars_picture
from lightsout_qt.ui.parts.widgets import ButtonRow, button, label
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import tr, tr_count
from lightsout_qt.ui.text.names import stars_in_words


def result_sentence(game: Game) -> str:
    presses = len(game.presses)
    if not game.proven:
        return tr_count(
            "%n press. The minimum is at most {minimum}.",
            "%n presses. The minimum is at most {minimum}.",
            presses,
            minimum=game.minimum,
        )
    if presses == game.minimum:
        return tr_count(
            "%n press, the fewest possible.", "%n presses, the fewest possible.", presses
        )
    return tr_count(
        "%n press. The minimum is {minimum}.",
        "%n presses. The minimum is {minimum}.",
        presses,
        minimum=game.minimum,
    )


def headline(game: Game) -> str:
    if game.perfect:
        return tr("Perfect game!")
    return tr("Solved with hints") if game.helped else tr("Solved!")


class WinCard(QFrame):
    def __init__(
        self, look: Look, parent: QWidget, review: Callable[[], None], go_on: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self.hide()
        self.setObjectName("card")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._look = look
        self._earned = 0
        self.stars = label()
        self.headline = label(style="headline")
        self.details = label(style="muted")
        self.next_button = button(tr("Next puzzle"), go_on, "primary")
        self._layout = QVBoxLayout(self)
        for widget in (self.stars, self.headline, self.details):
            self._layout.addWidget(widget)
        self._layout.addSpacing(4)
        review_button = button(tr("Review"), review)
        self._buttons = ButtonRow(review_button, self.next_button)
        for keys, target in (
            (("Left", "Up"), review_button),
            (("Right", "Down"), self.next_button),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(target.setFocus)
        self._layout.addWidget(self._buttons)

    def fill(self, game: Game, news: list[str]) -> None:
        self._earned = game.stars
        is_daily = game.origin.source is Source.DAILY
        self.next_button.setText(tr("Copy result") if is_daily else tr("Next puzzle"))
        self.stars.setAccessibleName(stars_in_words(game.stars))
        self.headline.setText(headline(game))
        self.details.setText("\n".join([result_sentence(game), *news]))

    def spoken(self) -> str:
        return f"{self.headline.text()} {self.stars.accessibleName()}. {self.details.text()}"

    def centre_over(self, board: QWidget) -> None:
        em = self._look.em
        self.ensurePolished()
        picture = stars_picture(self._earned, self._look.theme, em(2.2), self.devicePixelRatioF())
        self.stars.setPixmap(picture)
        self._layout.setContentsMargins(em(1.1), em(1.1), em(1.1), em(1.1))
        self._layout.setSpacing(em(0.5))
        title = self.headline.fontMetrics().horizontalAdvance(self.headline.text())
        width = min(max(em(21), max(self._buttons.one_line_width(), title) + em(3)), board.width())
        self.resize(width, self.heightForWidth(width))
        corner = board.geometry().center() - self.rect().center()
        # In a very small window it covers the status line, and never the figures.
        self.move(corner.x(), max(corner.y(), board.y()))
        self.raise_()
