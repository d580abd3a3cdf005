"""The pages to read: How to play, the keyboard shortcuts and About."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from PySide6.QtCore import QSize, QUrl, qVersion
from PySide6.QtGui import QAction, QKeySequence, QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from lightsout_qt import __version__
from lightsout_qt.board.last_row_card import case_picture
from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.dealing.levels import Level, level_minimum
from lightsout_qt.core.modes.sprint import BONUS_SECONDS
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import quiet_patterns
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.files.help_pages import help_page
from lightsout_qt.widgets.advice import case_in_words
from lightsout_qt.widgets.basics import label, named
from lightsout_qt.widgets.dialog import Dialog
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.window_style import WindowStyle


class TextDialog(Dialog):
    """A dialog with text to read."""

    def __init__(self, parent: QWidget, window_style: WindowStyle, title: str) -> None:
        super().__init__(parent, title)
        self.browser = named(QTextBrowser(), title)
        self.content.addWidget(self.browser)
        self.browser.setFocus()
        page = QSize(window_style.em(38), window_style.em(44))
        self.resize(page.boundedTo(self.screen().availableSize() * 0.9))
        self._images = 0

    def image(self, picture: QPixmap) -> str:
        """The HTML that shows a picture in this dialog."""
        self._images += 1
        name = f"picture-{self._images}"
        size = picture.deviceIndependentSize().toSize()
        self.browser.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), picture
        )
        return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'


def how_to_play(parent: QWidget, window_style: WindowStyle, settings: Path) -> TextDialog:
    """The rules, the method and the questions, with their pictures."""
    page = TextDialog(parent, window_style, tr("How to play"))
    inserts = _pictures(page, window_style)
    inserts["settings_path"] = f"<p>{escape(str(settings))}</p>"
    minima = {level.value: level_minimum(CLASSIC, level) for level in Level}
    html = []
    for block in help_page("how_to_play"):
        if block.heading:
            html.append(f"<h3>{escape(tr(block.heading))}</h3>")
        term = f"<b>{escape(tr(block.term))}</b><br>" if block.term else ""
        text = escape(tr(block.text, count=BONUS_SECONDS, **minima))
        html.append(f"<p>{term}{text}</p>")
        if block.insert:
            html.append(inserts[block.insert])
    page.browser.setHtml("".join(html))
    return page


def _pictures(page: TextDialog, window_style: WindowStyle) -> dict[str, str]:
    """The HTML of each row of pictures in How to play, by its name there."""
    theme = window_style.theme
    side = window_style.em(7)
    ratio = page.devicePixelRatioF()
    dark = Board(CLASSIC, CLASSIC.goal)
    centre_edge_and_corner = (12, 10, 0)
    presses = (
        board_picture(dark.press(cell), theme, side, ratio, [cell])
        for cell in centre_edge_and_corner
    )
    patterns = (
        board_picture(dark, theme, side, ratio, [cell for cell, on in enumerate(pattern) if on])
        for pattern in quiet_patterns(CLASSIC)
    )
    cases = (
        f"<tr><td>{page.image(case_picture(CLASSIC, case, theme, side // 5, ratio))}</td>"
        f'<td valign="middle">{escape(case_in_words(CLASSIC, case))}</td></tr>'
        for case in card_for(CLASSIC).cases
    )
    return {
        "presses": f"<p>{' '.join(map(page.image, presses))}</p>",
        "quiet_patterns": f"<p>{' '.join(map(page.image, patterns))}</p>",
        "cases": f'<table cellpadding="4">{"".join(cases)}</table>',
    }


def shortcuts(parent: QWidget, window_style: WindowStyle, actions: Iterable[QAction]) -> TextDialog:
    """Every key, with those of the commands read from `actions`."""
    page = TextDialog(parent, window_style, tr("Keyboard shortcuts"))
    rows = []
    for block in help_page("shortcuts"):
        if block.heading:
            rows.append(_heading_row(tr(block.heading)))
        else:
            rows.append(_keys_row(tr(block.term), block.keys or tr(block.text)))
    rows.append(_heading_row(tr("Commands")))
    for action in actions:
        if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            rows.append(_keys_row(action.text().removesuffix("…"), keys))
    page.browser.setHtml(f'<table width="100%" cellpadding="4">{"".join(rows)}</table>')
    return page


def _heading_row(heading: str) -> str:
    return f'<tr><td colspan="2"><h3>{escape(heading)}</h3></td></tr>'


def _keys_row(name: str, keys: str) -> str:
    return f"<tr><td>{escape(name)}</td><td><b>{escape(keys)}</b></td></tr>"


def about(parent: QWidget) -> Dialog:
    """The version and the licences."""
    dialog = Dialog(parent, tr("About Lights Out"))
    icon = label()
    icon.setPixmap(parent.windowIcon().pixmap(96))
    for widget in (
        icon,
        label(tr("Lights Out"), "headline"),
        label(tr("Version {version}", version=__version__), "muted"),
        label(tr("Play it, learn the method, and solve any board.")),
        label(
            tr(
                "Free software under the MIT licence. "
                "Built with Qt {version} and PySide, which are under the LGPL.",
                version=qVersion(),
            ),
            "muted",
        ),
    ):
        dialog.content.addWidget(widget)
    width = 24 * dialog.fontInfo().pixelSize()
    dialog.resize(width, dialog.heightForWidth(width))
    return dialog
