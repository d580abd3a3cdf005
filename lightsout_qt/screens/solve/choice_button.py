"""A button that opens a menu of choices."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QPushButton

from lightsout_qt.widgets.basics import button
from lightsout_qt.widgets.command import Command


def choice_button(choices: Callable[[], list[Command]], style: str = "link") -> QPushButton:
    """A button whose menu is made as it opens, with the present choice ticked."""

    def offer() -> None:
        menu = QMenu(opener)
        menu.aboutToHide.connect(menu.deleteLater)
        for choice in choices():
            # A single "&" would be taken for the mark of a shortcut.
            action = menu.addAction(choice.text.replace("&", "&&"), choice.run)
            if choice.checked:
                action.setCheckable(True)
                action.setChecked(True)
                menu.setActiveAction(action)
        menu.popup(opener.mapToGlobal(opener.rect().bottomLeft()))

    opener = button("", offer, style)
    return opener
