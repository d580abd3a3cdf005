"""The small widgets that every screen is built from."""

from collections.abc import Callable
from typing import TypeVar

from PySide6 import QtGui
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

Widget = TypeVar("Widget", bound=QWidget)

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CLICK_KEYS: tuple[int, ...] = (Qt.Key.Key_Space, *ENTER_KEYS)
"""The keys that do what a click does."""


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say `text`, wherever the focus is."""
    if text and source.isVisible():
        # PySide builds a class when it is first named, and no launch needs this large one.
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


def plain_tip(text: str) -> str:
    """A tooltip that shows the player's own text as it is, even if it looks like markup."""
    if "<" not in text and "&" not in text:
        return text
    return QtGui.Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)


def label(text: str = "", style: str = "", *, centred: bool = True, wrap: bool = True) -> QLabel:
    """A label that is never rich text, since file names and pasted text end up in labels."""
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap, text=text)
    widget.setObjectName(style)
    if centred:
        widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def named(widget: Widget, name: str) -> Widget:
    """Give a control with no text of its own a name for screen readers."""
    widget.setAccessibleName(name)
    return widget


class Button(QPushButton):
    """A button that takes Enter as well as Space, and leaves the focus alone when clicked."""

    def __init__(self, text: str, parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(text: str, action: Callable[[], object], style: str = "plain") -> Button:
    """A button that runs `action`. `style` is a name in the style sheet, such as "link"."""
    widget = Button(text)
    widget.setObjectName(style)
    widget.clicked.connect(lambda: action())
    return widget


class WrappingButton(Button):
    """A button as wide as its column, whose text takes two lines where one is too long."""

    def __init__(self, style: str) -> None:
        super().__init__("")
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def display(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setText(text)
        spaces = [index for index, letter in enumerate(text) if letter == " "]
        if spaces and self.sizeHint().width() > self.width():
            middle = min(spaces, key=lambda index: abs(2 * index - len(text)))
            self.setText(f"{text[:middle]}\n{text[middle + 1 :]}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.display(self.accessibleName())


class StateButton(Button):
    """A checkable button that shows a state held elsewhere, and asks for it to be changed."""

    activated = Signal()

    def __init__(self, text: str, parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self.setCheckable(True)
        self._shown = False

    def show_checked(self, checked: bool) -> None:
        self._shown = checked
        self.setChecked(checked)

    def activate(self) -> None:
        self.activated.emit()

    def nextCheckState(self) -> None:
        self.activate()

    def checkStateSet(self) -> None:
        # A screen reader's Toggle sets the state directly. Take that as a click.
        if self.isChecked() != self._shown:
            self.setChecked(self._shown)
            self.activate()


class OneLineLabel(QLabel):
    """A centred label that asks for the width of one line, and wraps only if it gets less."""

    def __init__(self, text: str, style: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True, text=text)
        self.setObjectName(style)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def sizeHint(self) -> QSize:
        padding = self.width() - self.contentsRect().width()
        # Two pixels to spare, since Qt may round differently when it breaks lines.
        width = self.fontMetrics().horizontalAdvance(self.text()) + padding + 2
        return QSize(width, self.heightForWidth(width))


class TitleBar(QWidget):
    """A title with a way back."""

    def __init__(self, back_text: str, go_back: Callable[[], object], title: str = "") -> None:
        super().__init__()
        self.back = button("", go_back, "link")
        self.title = OneLineLabel(title, "title")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        # The two sides stretch alike, which centres the title as far as there is room.
        row.addWidget(self.back, 1, Qt.AlignmentFlag.AlignLeft)
        row.addWidget(self.title)
        row.addStretch(1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.set_back(back_text)

    def set_back(self, text: str) -> None:
        self.back.setText(f"‹ {text}")
        self.back.setAccessibleName(text)

    def set_title(self, title: str) -> None:
        # A title such as "Daily puzzle, 27 December" breaks best at its comma.
        before, comma, after = title.rpartition(", ")
        if comma:
            after = after.replace(" ", "\N{NO-BREAK SPACE}")
        self.title.setText(before + comma + after)
        self.title.setAccessibleName(title)


def scrolling(content: QWidget) -> QScrollArea:
    """An area with no frame and no Tab stop, in which `content` scrolls if it is too tall."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area
