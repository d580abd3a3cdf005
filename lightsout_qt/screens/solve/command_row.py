"""A row of buttons for the commands that a tool offers."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from lightsout_qt.widgets.basics import StateButton
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.rows import ButtonRow

# More than this would not fit side by side in the smallest window.
_MOST_COMMANDS = 3


class CommandRow(ButtonRow):
    """Buttons that stay and change their words, so that the last keeps the keyboard's focus."""

    def __init__(self) -> None:
        buttons = [StateButton("") for _ in range(_MOST_COMMANDS)]
        super().__init__(*buttons, spacing=4)
        self._from_last = buttons[::-1]
        self.offered: Sequence[Command] = ()
        for place, button in enumerate(self._from_last):
            button.setObjectName("tool")
            button.activated.connect(partial(self._run, place))

    def display(self, commands: Sequence[Command]) -> None:
        self.offered = commands
        for button, command in zip(self._from_last, reversed(commands), strict=False):
            _show_on(button, command)
        for place, button in enumerate(self._from_last):
            button.setVisible(place < len(commands))

    def tab_from_last(self) -> None:
        """Makes Tab reach the last button first, so that Enter goes on and clears nothing."""
        for one, other in pairwise(self._from_last):
            QWidget.setTabOrder(one, other)

    def holds_focus(self) -> bool:
        return self.window().focusWidget() in self._from_last

    def _run(self, place_from_last: int) -> None:
        self.offered[-1 - place_from_last].run()


def _show_on(button: StateButton, command: Command) -> None:
    button.setText(command.text)
    button.setToolTip(command.tip)
    button.setAccessibleDescription(command.tip)
    button.show_checked(False)  # A button that cannot be checked must not be told to be.
    button.setCheckable(command.checked is not None)
    button.show_checked(bool(command.checked))
    show_primary(button, primary=command.primary)


def show_primary(button: QWidget, *, primary: bool) -> None:
    """Gives a button the look of the way on, or takes that away."""
    if bool(button.property("primary")) != primary:
        button.setProperty("primary", primary)
        # A style sheet looks at properties only when it polishes.
        button.style().unpolish(button)
        button.style().polish(button)
