"""The small widgets that every screen is built from."""

from collections.abc import Callable
from typing import TypeVar

from PySide6 import QtGui
from PySide6.QtCore import Qt, Signal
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
"""Those that do what a click does."""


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
    """Never rich text, since file names and pasted text end up in labels."""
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
    """`style` is a name in the style sheet, such as "primary" or "link"."""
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


class TitleBar(QWidget):
    """A title with a way back."""

    def __init__(self, back_text: str, go_back: Callable[[], object], title: str = "") -> None:
        super().__init__()
        self.back = button("", go_back, "link")
        self.title = label(title, "title")
        self._title = title
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self.back)
        self._row.addWidget(self.title, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.set_back(back_text)

    def set_back(self, text: str) -> None:
        self.back.setAccessibleName(text)
        self._centre_title()

    def set_title(self, title: str) -> None:
        self._title = title
        self._centre_title()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_title()

    def _centre_title(self) -> None:
        """Balance the button with a margin on the right, as far as there is room."""
        needed = self.title.fontMetrics().horizontalAdvance(self._title) + 12
        words = f"‹ {self.back.accessibleName()}"
        metrics = self.title.fontMetrics()
        longest_word = max(map(metrics.horizontalAdvance, self._title.split(" ")))
        is_crowded = longest_word + metrics.horizontalAdvance(words) + 12 > self.width()
        self.back.setText(" ‹ " if is_crowded else words)
        back = self.back.sizeHint().width()
        # A title such as "Daily puzzle, 27 December" breaks best at its comma.
        wraps = needed > self.width() - back
        self.title.setText(self._title.replace(", ", ",\n", 1) if wraps else self._title)
        self.title.setAccessibleName(self._title)
        self._row.setContentsMargins(0, 0, max(0, min(back, self.width() - back - needed)), 0)


def scrolling(content: QWidget) -> QScrollArea:
    """Lets a widget scroll up and down where it is too tall, with no frame and no Tab stop."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area
