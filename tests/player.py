"""Plays the real window as a person would: by mouse and keys, finding things by their names."""

import math
from datetime import date

import shiboken6
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialog,
    QLabel,
    QMessageBox,
    QScrollArea,
)

from lightsout_qt.app.main_window import MainWindow
from lightsout_qt.app.notice import Notice
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.puzzle.board import cell_of
from lightsout_qt.core.solver import solve
from lightsout_qt.session.context import real_context
from lightsout_qt.session.session import Session
from lightsout_qt.storage.store import Store
from lightsout_qt.widgets.theme import DARK
from tests.verdicts import without_goal
from tests.waiting import settle

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
TODAY = date(2026, 12, 25)
"""The date in every window, so that no test depends on the weekday or on midnight."""


def drawn_states(view):
    """The state of each lamp, read from the pixels of its window."""
    window, rules = view.window(), view.board.rules
    image = window.grab().toImage()
    ends = ([QColor(shade).getRgb() for shade in pair] for pair in DARK.lamps(rules.states))
    shades = [[(light + dark) / 2 for light, dark in zip(*pair, strict=True)] for pair in ends]
    # To the right of the middle, clear of rings and symbols.
    aside = QPointF(0.34, 0.08) * view.lamps.pitch

    def state(cell):
        at = view.viewport().mapTo(window, view.lamps.cell_rect(cell).center() + aside)
        seen = image.pixelColor(int(at.x()), int(at.y())).getRgb()
        misses = [math.dist(seen, shade) for shade in shades]
        return misses.index(min(misses))

    return tuple(map(state, range(rules.size)))


class Player:
    def __init__(self, window):
        self.window = window
        self.session, self.model = window.session, window.session.model
        self.store = self.session.store

    @classmethod
    def launch(cls, settings, level=None, seed=None, language="en", motion=False):
        store = Store(settings)
        if store.preferences.reduced_motion == motion:
            store.prefer("reduced_motion", not motion)
        context = real_context(store)._replace(today=lambda: TODAY)
        player = cls(MainWindow(Session(store, level and Level(level), seed, context), language))
        if level is None and seed is None:
            player.window.navigator.return_to_followed()
        player.window.show()
        player.activate()
        player.window.report_troubles()
        settle()
        return player

    def activate(self):
        self.window.activateWindow()
        settle()

    def quit(self):
        if shiboken6.isValid(self.window):
            self.window.close_anyway()
            for each in (self.window, self.session, self.store):
                each.deleteLater()
            settle()

    @property
    def game(self):
        return self.model.game

    @property
    def screen(self):
        return self.window.navigator.current

    @property
    def route(self):
        name = type(self.window.navigator.current).__name__.removesuffix("Screen").lower()
        return "game" if name == "play" else name

    @property
    def view(self):
        return self.screen.view

    @property
    def status(self):
        return without_goal(self.screen.status.text())

    @property
    def best(self):
        """What a screen reader says of the best score, without the time that it took."""
        (spoken,) = [text for text in self.texts if text.startswith("Best: ")]
        return spoken.removeprefix("Best: ").split(" in ")[0]

    @property
    def lamps(self):
        """The board as it is drawn, read from the pixels of the window."""
        return drawn_states(self.view)

    def point(self, cell):
        centre = self.view.lamps.cell_rect(cell).center().toPoint()
        return self.view.viewport().mapTo(self.window, centre)

    def press(self, *cells):
        for cell in cells:
            QTest.mouseClick(self.window.windowHandle(), LEFT, NO_KEYS, self.point(cell))
            settle()

    def key(self, *names):
        for name in names:
            keys = QKeySequence(name)[0]
            target = QApplication.focusWindow() or self.window.windowHandle()
            QTest.keyClick(target, keys.key(), keys.keyboardModifiers())
            settle()

    def button(self, name):
        """In the dialog if there is one, else on the screen, and else anywhere in the window."""
        for within in [self.dialog] if self.dialog else [self.screen, self.window]:
            found = [
                each
                for each in within.findChildren(QAbstractButton)
                if each.isVisible()
                and name in (each.text().replace("&", ""), each.accessibleName())
            ]
            if found:
                break
        assert len(found) == 1, f"{len(found)} buttons are called {name}"
        return found[0]

    def visit(self, place):
        """Click one of the five places, by its English name."""
        self.click_widget(self.window.content.places.buttons[Place[place.upper()]])

    def resize(self, width, height):
        self.window.resize(width, height)
        settle()

    def click(self, *names):
        for name in names:
            self.click_widget(self.button(name))

    def click_widget(self, widget, point=None):
        top = widget.window()
        for area in top.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        if isinstance(widget, QCheckBox):  # Only its box and its label take a click.
            point = QPoint(widget.height() // 3, widget.height() // 2)
        point = widget.mapTo(top, point or widget.rect().center())
        QTest.mouseClick(top.windowHandle(), LEFT, NO_KEYS, point)
        settle()
        if not self.dialog:
            self.activate()

    def click_item(self, items, row):
        """Scrolls a list to one of its rows, and clicks that."""
        index = items.model().index(row)
        items.scrollTo(index)
        self.click_widget(items.viewport(), items.visualRect(index).center())

    def choose(self, command):
        self.window.menus.actions[command].trigger()
        settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.key("Ctrl+V")

    def win(self):
        for move in solve(self.game.board).moves:
            button = LEFT if move >= 0 else Qt.MouseButton.RightButton
            QTest.mouseClick(self.window.windowHandle(), button, NO_KEYS, self.point(cell_of(move)))
            settle()

    def start_sprint(self):
        self.choose("sprint")
        self.click_widget(self.screen.result.primary)

    @property
    def dialog(self):
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return shown[-1] if shown else None

    @property
    def messages(self):
        boxes = [box.text() for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        return boxes + [notice.sentence.text() for notice in self.window.findChildren(Notice)]

    @property
    def texts(self):
        """What a screen reader would find in the labels."""
        labels = self.screen.findChildren(QLabel)
        lines = (each.accessibleName() or each.text() for each in labels if each.isVisible())
        return "\n".join(lines).splitlines()
