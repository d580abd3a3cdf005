"""The pages to read: How to play, the keyboard shortcuts and About."""

from collections.abc import Iterable
from enum import Enum, auto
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
from lightsout_qt.widgets.advice import case_in_words
from lightsout_qt.widgets.basics import label, named
from lightsout_qt.widgets.dialog import Dialog
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.window_style import WindowStyle


class Illustration(Enum):
    """A row of pictures in How to play."""

    PRESSES = auto()
    QUIET_PATTERNS = auto()
    CASES = auto()


Part = str | Illustration | tuple[str, str]
"""A paragraph, a row of pictures, or a term or question with its explanation."""


def help_sections(settings: Path) -> dict[str, list[Part]]:
    """The words of How to play, under their headings."""
    minima = {level.value: level_minimum(CLASSIC, level) for level in Level}
    return {
        tr("The goal"): [
            tr(
                "Yellow is on and blue is off. Switch every light off, in as few presses as you "
                "can. A press flips a light and its neighbours above, below, left and right."
            ),
            Illustration.PRESSES,
        ],
        tr("Levels and stars"): [
            tr(
                "Minimum is the fewest presses that win from the start. It is {easy} on Easy, "
                "{medium} on Medium, {hard} on Hard and {expert} on Expert, and harder levels "
                "start with more lights on. Random deals any board that can be solved.",
                **minima,
            ),
            tr(
                "A win earns up to three stars: one for solving, one for using no help and one "
                "for reaching the minimum. All three make a perfect game."
            ),
            tr(
                "Your best on a level is the fewest presses, and time breaks a tie. Time runs "
                "only while the board is in view, and Restart does not reset it."
            ),
        ],
        tr("Hints"): [
            tr(
                "Hint rings one press of a shortest solution. Under its arrow are Coach and Show "
                "solution. Each is help, even after Restart or Undo. A win with help sets no time "
                "and ranks below any without. A game that “Play it out” finishes earns nothing."
            ),
            tr("Once you have won a journey puzzle, you can open it again for a try without help."),
        ],
        tr("Five places"): [
            (
                tr("Play"),
                tr(
                    "Endless boards in five levels, with other games such as Lit only, where "
                    "order matters. "
                    "In Sprint you solve as many as you can in three minutes, "
                    "and a perfect one adds {count} s.",
                    count=BONUS_SECONDS,
                ),
            ),
            (tr("Journey"), tr("Puzzles in chapters, each with one idea. Nothing is locked.")),
            (
                tr("Daily"),
                tr(
                    "One board a day, the same for everyone. You can play any past day, "
                    "but only a game begun on its own day counts for the streak."
                ),
            ),
            (tr("Learn"), tr("Short lessons, from the first press to the minimum.")),
            (
                tr("Solve"),
                tr(
                    "Choose a known game, paste a screenshot or set up any puzzle, and follow the "
                    "answer. My puzzles keeps each one."
                ),
            ),
        ],
        tr("Order does not matter"): [
            tr(
                "A light only counts how often it was flipped: an odd number of times changes "
                "it, and an even number does not. So you can make your presses in any order."
            ),
            tr(
                "For the same reason, pressing a light twice is as good as never pressing it. "
                "A solution is just a set of lights to press once each."
            ),
        ],
        tr("Why only one board in four can be solved"): [
            tr(
                "Every press flips an even number of the ringed lights in each picture below. "
                "A dark board has none of them lit, so a board can be solved only if an even "
                "number is lit in both. Each test rules out half of all boards."
            ),
            Illustration.QUIET_PATTERNS,
            tr(
                "These are the quiet patterns: press all the rings of one, and nothing changes. "
                "The game deals only boards that pass both tests."
            ),
        ],
        tr("Light chasing"): [
            tr(
                "This method solves every classic board. Press under each light of the top row. "
                "Do the same for rows 2, 3 and 4. Now only the last row can be lit."
            ),
            tr(
                "Find your last row below and press its rings in the top row. Then chase the "
                "lights down once more, and the board goes dark."
            ),
            Illustration.CASES,
        ],
        tr("Notes"): [
            tr(
                "Notes is not help. While it is open, each press makes or erases a mark, and so "
                "does a right click. Chase, restart, then lay each quiet pattern over your marks. "
                "The fewest marks are a shortest solution."
            ),
            tr("Last rows, in Notes, shows the cases above beside the board."),
        ],
        tr("Questions"): [
            (
                tr("I am stuck. What now?"),
                tr("Choose Coach under Hint’s arrow. It talks you through your own board."),
            ),
            (
                tr("Why does chasing take more presses than the minimum?"),
                tr(
                    "It presses some lights twice, and it may find the longer of a board’s four "
                    "solutions. Review shows both after a win, "
                    "and the last lesson lets you practise."
                ),
            ),
            (
                tr("I left a game by mistake. Is it lost?"),
                tr("No. Choose Undo at once, or Back to the game I left in the Game menu."),
            ),
        ],
        tr("What is stored"): [
            tr(
                "Your scores, progress, preferences and half-played games are saved after every "
                "press, on this computer. Nothing is sent anywhere."
            ),
            str(settings),
        ],
    }


def own_keys() -> dict[str, list[tuple[str, str]]]:
    """The keys that no menu lists, by where they work."""
    return {
        tr("Everywhere"): [
            (tr("Go to the next control"), tr("Tab")),
            (tr("Go back, or hide the help"), "Esc"),
        ],
        tr("On a board"): [
            (tr("Move over the board"), tr("Arrow keys")),
            (tr("Press a light"), tr("Space or Enter")),
            (tr("Make or erase a mark"), "M"),
            (tr("Press back, where presses go both ways"), tr("Shift+Space")),
        ],
        tr("Review"): [
            (tr("Step through the game"), tr("Arrow keys")),
            (tr("Skip a tenth of the game"), "Page Up, Page Down"),
        ],
        tr("Journey"): [
            (tr("Move between chapters"), "Page Up, Page Down"),
        ],
        tr("Solve"): [
            (tr("Set a light and go to the next"), "0–9"),
            (tr("Rename one of My puzzles"), "F2"),
        ],
        tr("Calendar"): [
            (tr("Move between days"), tr("Arrow keys")),
            (tr("Move between months"), "Page Up, Page Down"),
            (tr("Move between years"), "Shift+Page Up/Down"),
        ],
    }


class TextDialog(Dialog):
    """A dialog with text to read."""

    def __init__(self, parent: QWidget, window_style: WindowStyle, title: str) -> None:
        super().__init__(parent, title)
        self.browser = named(QTextBrowser(), title)
        self.content.addWidget(self.browser)
        self.browser.setFocus()
        self.resize(
            QSize(window_style.em(38), window_style.em(44)).boundedTo(
                self.screen().availableSize() * 0.9
            )
        )
        self._images = 0

    def image(self, picture: QPixmap) -> str:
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
    theme = window_style.theme
    side = window_style.em(7)
    ratio = page.devicePixelRatioF()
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
        Illustration.PRESSES: f"<p>{' '.join(map(page.image, presses))}</p>",
        Illustration.QUIET_PATTERNS: f"<p>{' '.join(map(page.image, patterns))}</p>",
        Illustration.CASES: f'<table cellpadding="4">{"".join(cases)}</table>',
    }
    html = []
    for heading, parts in help_sections(settings).items():
        html.append(f"<h3>{escape(heading)}</h3>")
        for part in parts:
            if isinstance(part, Illustration):
                html.append(pictures[part])
            elif isinstance(part, tuple):
                html.append(f"<p><b>{escape(part[0])}</b><br>{escape(part[1])}</p>")
            else:
                html.append(f"<p>{escape(part)}</p>")
    page.browser.setHtml("".join(html))
    return page


def shortcuts(parent: QWidget, window_style: WindowStyle, actions: Iterable[QAction]) -> TextDialog:
    """Every key, with those of the commands read from `actions`."""
    page = TextDialog(parent, window_style, tr("Keyboard shortcuts"))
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
