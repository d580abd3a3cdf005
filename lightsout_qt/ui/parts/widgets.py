"""The small parts that every screen is built from."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

Widget = TypeVar("Widget", bound=QWidget)


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say `text`, wherever the focus is."""
    if text and source.isVisible():
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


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
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(text: str, action: Callable[[], object], style: str = "plain") -> Button:
    widget = Button(text)
    widget.setObjectName(style)
    widget.clicked.connect(lambda: action())
    return widget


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


class ButtonRow(QFrame):
    """Buttons side by side, or on two lines where a language needs more room than there is."""

    def __init__(self, *buttons: QWidget, spacing: int = 6) -> None:
        super().__init__()
        self._members, self._spacing, self._per_line = buttons, spacing, len(buttons)
        self._lines = QHBoxLayout(), QHBoxLayout()
        self._stack = QVBoxLayout(self)
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.setSpacing(spacing)
        for line in self._lines:
            self._stack.addLayout(line)
        for each in buttons:
            each.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
            self._lines[0].addWidget(each, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def one_line_width(self) -> int:
        return (
            sum(each.sizeHint().width() + self._spacing for each in self._members) - self._spacing
        )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        room = self.contentsRect().marginsRemoved(self._stack.contentsMargins()).width()
        fits = self.one_line_width() <= room
        per_line = len(self._members) if fits else (len(self._members) + 1) // 2
        if per_line != self._per_line:
            self._per_line = per_line
            for index, each in enumerate(self._members):
                for line in self._lines:
                    line.removeWidget(each)
                self._lines[index // per_line].addWidget(each, 1)


class Segments(ButtonRow):
    """A bar of choices, of which one is on."""

    chosen = Signal(int)

    def __init__(self, names: Sequence[str]) -> None:
        buttons = [StateButton(name) for name in names]
        super().__init__(*buttons, spacing=0)
        self.buttons = buttons
        self.setObjectName("segments")
        self._stack.setContentsMargins(3, 3, 3, 3)
        for index, segment in enumerate(buttons):
            segment.setObjectName("segment")
            segment.activated.connect(lambda index=index: self.chosen.emit(index))

    def show_choice(self, choice: int | None) -> None:
        for index, segment in enumerate(self.buttons):
            segment.show_checked(index == choice)
