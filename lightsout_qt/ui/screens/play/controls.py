"""The buttons under the board: one set while a game goes on, and another once it is over."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QMenu, QStackedWidget

from lightsout_qt.ui.parts import icons
from lightsout_qt.ui.parts.icons import stars_picture
from lightsout_qt.ui.parts.rows import ButtonRow
from lightsout_qt.ui.parts.widgets import Button, button
from lightsout_qt.ui.screens.play.commands import TOOLS
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.i18n import say, tr


class HintButton(Button):
    """Shows its price in a corner until it has been paid."""

    def __init__(self, look: Look) -> None:
        super().__init__(tr("Hint"))
        self._look, self.costs_a_star = look, False

    def show_price(self, costs_a_star: bool) -> None:
        if costs_a_star != self.costs_a_star:
            self.costs_a_star = costs_a_star
            price = tr("A hint costs a star.") if costs_a_star else ""
            self.setToolTip(price)
            self.setAccessibleDescription(price)
            self.update()

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._look.em(1), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.costs_a_star:
            return
        em, theme = self._look.em, self._look.theme
        left, top = self.width() - em(1.3), em(0.2)
        with QPainter(self) as painter:
            painter.drawPixmap(
                left, top, stars_picture(1, theme, em(0.8), self.devicePixelRatioF(), 1)
            )
            painter.fillRect(
                left - em(0.4), top + em(0.4), em(0.35), max(1, em(0.1)), QColor(theme.muted)
            )


class ToolsButton(Button):
    def __init__(self, host: Host, *, labelled: bool) -> None:
        super().__init__(f" {tr('Tools')}" if labelled else "")
        self._host = host
        self.setObjectName("plain" if labelled else "link")
        self.setAccessibleName(tr("Tools"))
        self.setToolTip(tr("The coach, dots, pencil marks and the card of last rows"))
        self.clicked.connect(self._open)

    def restyle(self) -> None:
        look = self._host.look
        side = look.em(1.2 if self.text() else 1.5)
        self.setIconSize(QSize(side, side))
        self.setIcon(
            icons.icon_picture(icons.pencil, look.theme.muted, side, self.devicePixelRatioF())
        )

    def _open(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for name in TOOLS:
            if name:
                menu.addAction(self._host.action(name))
            else:
                menu.addSeparator()
        size = menu.sizeHint()
        # The labelled button is near the bottom of the window, so its menu opens upwards.
        corner = QPoint(
            self.width() - size.width(), -size.height() if self.text() else self.height()
        )
        menu.popup(self.mapToGlobal(corner))


class Controls(QStackedWidget):
    """Both sets take the same room, so the board stays still at a win."""

    def __init__(self, host: Host, review: Callable[[], None]) -> None:
        super().__init__()
        self._host = host
        self._mode_shown: object = None
        self.undo = button(tr("Undo"), host.action("undo").trigger)
        self.hint = HintButton(host.look)
        self.hint.clicked.connect(lambda: host.action("hint").trigger())
        self.next_button = button("", host.action("new").trigger)
        restart, self.replay = (button(tr("Restart"), host.action("restart").trigger) for _ in "ab")
        self.review = button(tr("Review"), review)
        self.go_on = button("", self._go_on, "primary")
        self._playing = ButtonRow(self.undo, self.hint, restart, self.next_button)
        self._over = ButtonRow(self.review, self.replay, self.go_on)
        for row in (self._playing, self._over):
            self.addWidget(row)
        for keys, target in ((("Left", "Up"), self.review), (("Right", "Down"), self.go_on)):
            shortcut = QShortcut(self._over)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(target.setFocus)

    def refresh(self, *, over: bool) -> None:
        session, wide = self._host.session, self._host.look.wide
        game, context = session.model.game, session.context
        self._playing.limit_line_to(2 if wide else 4)
        self._over.limit_line_to(2 if wide else 3)
        self.undo.setEnabled(session.can_undo)
        self.hint.setEnabled(session.model.can_help)
        self.hint.show_price(session.model.can_help and not game.helped)
        self.next_button.setText(say(game.mode.next_link(context).label))
        # Known from the start, since the room for both sets depends on it.
        if over or game.mode is not self._mode_shown:
            self._mode_shown = game.mode
            self.go_on.setText(say(game.mode.after_win(context).label))
            self.replay.setVisible(session.can_restart)
            self.review.setEnabled(session.can_review)
        self.setCurrentWidget(self._over if over else self._playing)

    def _go_on(self) -> None:
        session = self._host.session
        self._host.follow(session.model.game.mode.after_win(session.context))
