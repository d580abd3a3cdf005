"""The pages to read: How to play, the keyboard shortcuts and About."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from PySide6.QtCore import QSize, QUrl, qVersion
from PySide6.QtGui import QAction, QKeySequence, QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from lightsout_qt import __version__
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import quiet_patterns
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.ui.board.case_picture import case_picture
from lightsout_qt.ui.board.picture import board_picture
from lightsout_qt.ui.dialogs.dialog import Dialog
from lightsout_qt.ui.dialogs.help_text import Picture, help_sections, own_keys
from lightsout_qt.ui.parts.widgets import label, named
from lightsout_qt.ui.style.look import Look
from lightsout_qt.ui.text.advice import case_in_words
from lightsout_qt.ui.text.i18n import tr


class Page(Dialog):
    def __init__(self, parent: QWidget, look: Look, title: str) -> None:
        super().__init__(parent, title)
        self.browser = named(QTextBrowser(), title)
        self.content.addWidget(self.browser)
        self.browser.setFocus()
        self.resize(QSize(look.em(38), look.em(44)).boundedTo(self.screen().availableSize() * 0.9))
        self._images = 0

    def image(self, picture: QPixmap) -> str:
        self._images += 1
        name, size = f"picture-{self._images}", picture.deviceIndependentSize().toSize()
        self.browser.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), picture
        )
        return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'


def how_to_play(parent: QWidget, look: Look, settings: Path) -> Page:
    page = Page(parent, look, tr("How to play"))
    theme, side, ratio = look.theme, look.em(7), page.devicePixelRatioF()
    dark = Board(CLASSIC, CLASSIC.goal)
    presses = (board_picture(dark.press(cell), theme, side, ratio, [cell]) for cell in (12, 10, 0))
    patterns = (
        board_picture(dark, theme, side, ratio, [cell for cell, on in enumerate(pattern) if on])
        for pattern in quiet_patterns(CLASSIC)
    )
    cases = (
        f"<tr><td>{page.image(case_picture(CLASSIC, case, theme, side // 5, ratio))}</td>"
        f'<td valign="middle">{escape(case_in_words(CLASSIC, case))}</td></tr>'
        for case in card_for(CLASSIC).cases
    )
    pictures = {
        Picture.PRESSES: f"<p>{' '.join(map(page.image, presses))}</p>",
        Picture.QUIET_PATTERNS: f"<p>{' '.join(map(page.image, patterns))}</p>",
        Picture.CASES: f'<table cellpadding="4">{"".join(cases)}</table>',
    }
    html = []
    for heading, parts in help_sections(settings).items():
        html.append(f"<h3>{escape(heading)}</h3>")
        for part in parts:
            if isinstance(part, Picture):
                html.append(pictures[part])
            elif isinstance(part, tuple):
                html.append(f"<p><b>{escape(part[0])}</b><br>{escape(part[1])}</p>")
            else:
                html.append(f"<p>{escape(part)}</p>")
    page.browser.setHtml("".join(html))
    return page


def shortcuts(parent: QWidget, look: Look, actions: Iterable[QAction]) -> Page:
    page = Page(parent, look, tr("Keyboard shortcuts"))
    native = QKeySequence.SequenceFormat.NativeText
    commands = [(each.iconText(), each.shortcut().toString(native)) for each in actions]
    html = []
    for heading, rows in {**own_keys(), tr("Commands"): commands}.items():
        html.append(f'<tr><td colspan="2"><h3>{escape(heading)}</h3></td></tr>')
        html += [
            f"<tr><td>{escape(name)}</td><td><b>{escape(keys)}</b></td></tr>"
            for name, keys in rows
            if keys
        ]
    page.browser.setHtml(f'<table width="100%" cellpadding="4">{"".join(html)}</table>')
    return page


def about(parent: QWidget) -> Dialog:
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
    dialog.setMinimumWidth(20 * dialog.fontMetrics().height())
    return dialog
