"""The card that tells how a game ended."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from lightsout_qt.core.modes.mode import Ending, Game
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.parts.icons import stars_picture
from lightsout_qt.ui.parts.labels import FittedLabel
from lightsout_qt.ui.parts.widgets import label, named
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr
from lightsout_qt.ui.text.names import stars_in_words

_ROW_OF_BOARDS = 5.5  # In text heights.


class NamedStars(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._names = tr("Solved"), tr("No help"), tr("Fewest presses")
        self._stars = [label() for _ in self._names]
        self._captions = [FittedLabel("caption", name) for name in self._names]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for star, caption in zip(self._stars, self._captions, strict=True):
            row.addLayout(column := QVBoxLayout(), 1)
            column.addWidget(star)
            column.addWidget(caption)

    def display(self, earned: tuple[bool, ...], size: int) -> None:
        self._stars[0].setAccessibleName(stars_in_words(sum(earned)))
        for star, caption, name, has in zip(
            self._stars, self._captions, self._names, earned, strict=True
        ):
            star.setPixmap(stars_picture(has, self._look.theme, size, self.devicePixelRatioF(), 1))
            caption.setMinimumWidth(caption.narrowest_line())
            spoken = tr("{star}: star earned", star=name), tr("{star}: no star", star=name)
            caption.setAccessibleName(spoken[not has])

    def spoken(self) -> str:
        return ". ".join(each.accessibleName() for each in (self._stars[0], *self._captions))


class WinCard(QFrame):
    def __init__(self, look: Look, parent: QWidget, review: Callable[[Game], None]) -> None:
        super().__init__(parent)
        self.hide()
        self.setObjectName("card")
        self._look, self._review = look, review
        self._ending: Ending | None = None
        self.headline, self.stars = FittedLabel("headline"), NamedStars(look)
        self.details = label(style="muted")
        self.boards = named(QListWidget(), tr("Boards to review"))
        self.boards.setViewMode(QListWidget.ViewMode.IconMode)
        self.boards.setMovement(QListWidget.Movement.Static)
        self.boards.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.boards.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.boards.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.boards.itemClicked.connect(self.review_chosen)
        self._layout = QVBoxLayout(self)
        self._layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        for widget in (self.headline, self.stars, self.details, self.boards):
            self._layout.addWidget(widget)
        self._layout.setStretchFactor(self.boards, 1)

    def fill(self, ending: Ending) -> None:
        if ending is self._ending:
            return
        self._ending = ending
        self.headline.setText(say(ending.headline))
        self.details.setText("\n".join(map(say, ending.lines)))
        self.stars.setVisible(ending.stars is not None)
        if ending.stars:
            self.stars.display(ending.stars, self._look.em(2.2))
        self.boards.setVisible(bool(ending.boards))
        self._list_boards(ending.boards)

    def spoken(self) -> str:
        stars = f"{self.stars.spoken()}. " if self._ending and self._ending.stars else ""
        return f"{self.headline.text()} {stars}{self.details.text()}"

    def review_chosen(self) -> None:
        if self._ending and self._ending.boards:
            self._review(self._ending.boards[self.boards.currentRow()])

    def place_in(self, area: QRect, *, compact: bool = False) -> None:
        """A compact card fills the area, and leaves its details to the status line."""
        em = self._look.em
        self.ensurePolished()
        self.details.setVisible(not compact)
        if self._ending and self._ending.stars:
            self.stars.display(self._ending.stars, em(1.3 if compact else 2.2))
        margin = em(0.2 if compact else 0.9)
        self._layout.setContentsMargins(margin, margin, margin, margin)
        self._layout.setSpacing(0 if compact else em(0.5))
        needs_two_lines = self.headline.narrowest_line() > area.width() - 2 * margin
        self.headline.setMinimumHeight(2 * self.headline.sizeHint().height() * needs_two_lines)
        box = QRect(area)
        if not compact:
            box.setWidth(min(em(23), area.width()))
            box.setHeight(self.heightForWidth(box.width()))
            if self._ending and self._ending.boards:
                with_one_row = box.height() + em(_ROW_OF_BOARDS)
                box.setHeight(max(with_one_row, min(em(21), area.height())))
            box.moveCenter(area.center())
        self.setGeometry(box)
        self.raise_()

    def _list_boards(self, games: tuple[Game, ...]) -> None:
        side = self._look.em(3.6)
        self.boards.clear()
        self.boards.setIconSize(QSize(side, side))
        for number, game in enumerate(games, 1):
            presses, minimum = len(game.presses), game.minimum
            item = QListWidgetItem("★" if game.perfect else f"+{presses - minimum}", self.boards)
            picture = board_picture(game.start, self._look.theme, side, self.devicePixelRatioF())
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)  # Qt would tint the lamps.
            item.setIcon(icon)
            name = tr(
                "Board {number}. Presses: {presses}. Minimum: {minimum}.",
                number=number,
                presses=presses,
                minimum=minimum,
            )
            item.setToolTip(name)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, name)
        self.boards.setCurrentRow(0)
