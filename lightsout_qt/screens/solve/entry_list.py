"""The list beside the board: the steps, the switches, or what to check."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QObject, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyledItemDelegate
from PySide6.QtWidgets import QStyleOptionViewItem as Option

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.settings import signed_steps
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.editor.wiring_repair import Repair
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.teaching.diagnosis import Alternative
from lightsout_qt.screens.solve.editor_model import Edit, EditorModel
from lightsout_qt.screens.solve.narrator import (
    lists_checks,
    misreading_text,
    name_of,
    repair_text,
    step_text,
)
from lightsout_qt.widgets.basics import CLICK_KEYS
from lightsout_qt.widgets.i18n import say, tr, tr_count
from lightsout_qt.widgets.icons import icon_picture
from lightsout_qt.widgets.item_views import SCROLL_BAR, EntryView, Index
from lightsout_qt.widgets.window_style import WindowStyle

Role = Qt.ItemDataRole
_TEXT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Badge(Enum):
    """The sign before an entry of the list."""

    TO_DO = auto()
    NEXT = auto()
    DONE = auto()
    RECORDED = auto()
    CHOSEN = auto()
    LINK = auto()
    QUESTION = auto()
    WARNING = auto()


class Entry(NamedTuple):
    """One row of the list."""

    text: str
    badge: Badge
    change: Edit | None = None
    """What a click on it does."""


class Entries(NamedTuple):
    """The steps, the switches or what to check. Each is made only when it is shown."""

    name: str
    length: int = 0
    at: Callable[[int], Entry] = [].__getitem__
    in_view: int | None = None
    wraps: bool = False
    """Whether an entry can need several lines, so that each must be measured."""


def entries_for(editor: EditorModel) -> Entries:
    """The list that suits the tool in hand."""
    state = editor.state
    progress = editor.state.progress
    if state.tool.wires:
        cells = state.rules.wiring.pressable
        chosen = cells.index(state.chosen) if state.chosen in cells else None
        return Entries(tr("Switches"), len(cells), lambda i: _switch(state, cells[i]), chosen)
    if state.has_verdict and progress.unsolvable:
        checks = _checks(editor)
        return Entries(tr("What to check"), len(checks), checks.__getitem__, wraps=True)
    is_shown = editor.shows_presses or (state.tool.follows and state.board.solved)
    count = len(progress.steps) if is_shown else 0
    return Entries(tr("Steps"), count, partial(_step, state), progress.current if count else None)


def _step(state: EditorState, index: int) -> Entry:
    step = state.progress.steps[index]
    is_next = state.tool.follows and index == state.progress.current
    badge = Badge.NEXT if is_next else Badge.TO_DO if step.left else Badge.DONE
    pick = partial(SolutionProgress.picked, index=index)
    return Entry(step_text(state, step), badge, lambda state: state.followed(pick))


def _switch(state: EditorState, cell: int) -> Entry:
    name = name_of(state, cell)
    count = len(state.rules.changed_by(cell))
    text = tr_count("{cell}: %n lamp", "{cell}: %n lamps", count, cell=name)
    badge = Badge.RECORDED
    if cell in state.unwired:
        text = f"{name}: {tr('not wired yet')}"
        badge = Badge.QUESTION
    elif cell not in state.recorded:
        text = tr("{wiring} (assumed)", wiring=text)
        badge = Badge.LINK
    elif not count:
        text = tr("{cell}: does nothing", cell=name)
    elif state.fitted_appearance.style is Style.PINS:
        steps = sorted(signed_steps(state.rules, cell).items())
        moves = (f"{pin + 1} {'→' * by}{'←' * -by}" for pin, by in steps)
        text = f"{name}: {', '.join(moves)}"
    choose = partial(EditorState.choosing, cell=cell)
    return Entry(text, Badge.CHOSEN if cell == state.chosen else badge, choose)


def _checks(editor: EditorModel) -> list[Entry]:
    """Wrong wiring is the usual mistake, so it comes before the lamps."""
    state = editor.state
    checks = editor.checks
    if checks is None:
        return []
    entries = [
        Entry(misreading_text(state, guess), Badge.LINK, guess.corrected)
        for guess in checks.misreadings
    ]
    entries += (_repair(state, repair) for repair in checks.repairs)
    if checks.suspects:
        entries.append(_slips(state, checks.suspects))
    entries += map(_alternative, checks.alternatives)
    if not checks.complete:
        entries.append(Entry(tr("There was no time to try every change."), Badge.QUESTION))
    nothing = tr("No single change would solve it. Check the lights and what a press changes.")
    return entries or [Entry(nothing, Badge.QUESTION)]


def _repair(state: EditorState, repair: Repair) -> Entry:
    text = tr("Try: {change}", change=repair_text(state, repair))
    return Entry(text, Badge.LINK, lambda state: state.repaired(repair))


def _slips(state: EditorState, suspects: tuple[int, ...]) -> Entry:
    text = tr_count(
        "One of %n lamp may have been copied wrongly",
        "One of %n lamps may have been copied wrongly",
        len(suspects),
    )
    if len(suspects) == 1:
        text = f"{name_of(state, suspects[0])}: {tr('may have been copied wrongly')}"
    show = None if lists_checks(state) else partial(EditorState.using, tool=Tool.CHECK)
    return Entry(text, Badge.WARNING, show)


def _alternative(other: Alternative) -> Entry:
    text = tr("Try: {change}", change=say(other.change))
    return Entry(text, Badge.LINK, lambda state: state.changed(lambda _: other.board))


_SIGNS = {Badge.QUESTION: "?", Badge.WARNING: "!"}
_CHECKS = {
    Badge.TO_DO: Qt.CheckState.Unchecked,
    Badge.NEXT: Qt.CheckState.Unchecked,
    Badge.DONE: Qt.CheckState.Checked,
}


class _Model(QStringListModel):
    """Qt counts the rows itself, since it asks how many there are thousands of times."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries = Entries("")

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not 0 <= index.row() < self.entries.length:
            return None
        if role == Role.CheckStateRole:
            return _CHECKS.get(self.entries.at(index.row()).badge)
        return self.entries.at(index.row()).text if role == Role.DisplayRole else None


class EntryList(EntryView):
    """Its rows are clicked like buttons."""

    picked = Signal(object)
    """The change that a clicked entry stands for."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__(window_style)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(self._pick)

    @property
    def entries(self) -> Entries:
        return self._model.entries

    def display(self, entries: Entries) -> None:
        model = self._model
        before = self.entries
        self.setAccessibleName(entries.name)
        model.entries = entries
        if entries.wraps or (before.name, before.length) != (entries.name, entries.length):
            self.setUniformItemSizes(not entries.wraps)
            model.setStringList([""] * entries.length)
        elif (current := self.currentIndex()).isValid():
            model.dataChanged.emit(current, current)  # For a screen reader.
        self.viewport().update()
        if entries.in_view not in (None, before.in_view):
            self.scrollTo(model.index(entries.in_view or 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CLICK_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._pick(self.currentIndex())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A fast second click is another press, unless the list has scrolled meanwhile."""
        if (index := self.indexAt(event.position().toPoint())) == self.currentIndex():
            entry = self.entries.at(index.row()) if index.isValid() else None
            if entry and entry.badge in (Badge.NEXT, Badge.TO_DO):
                self._pick(index)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and (change := self.entries.at(index.row()).change):
            self.picked.emit(change)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: EntryList) -> None:
        super().__init__(view)
        self._view = view
        self._window_style = view.window_style

    def sizeHint(self, option: Option, index: Index) -> QSize:
        view = self._view
        em = self._window_style.em
        row = QRect(0, 0, view.width() - SCROLL_BAR, 0)
        text = view.entries.at(index.row()).text
        metrics = view.fontMetrics()
        wrapped = metrics.boundingRect(self._text_area(row), _TEXT, text)
        needed = wrapped.height() if view.entries.wraps else metrics.height()
        return QSize(row.width(), needed + em(0.8 if self._window_style.wide else 0.45))

    def paint(self, painter: QPainter, option: Option, index: Index) -> None:
        entry = self._view.entries.at(index.row())
        theme = self._window_style.theme
        em = self._window_style.em
        row = option.rect
        flag = QStyle.StateFlag
        is_hovered = entry.change and option.state & flag.State_MouseOver
        fill = theme.surface if is_hovered else "transparent"
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.text if option.state & flag.State_HasFocus else "transparent"))
        painter.setBrush(
            QColor(theme.raised if entry.badge in (Badge.CHOSEN, Badge.NEXT) else fill)
        )
        painter.drawRoundedRect(row.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), em(0.5), em(0.5))
        badge = QRect(row.x() + em(0.3), row.center().y() + 1 - em(0.65), em(1.3), em(1.3))
        self._draw_badge(painter, entry.badge, badge)
        painter.setPen(QColor(theme.muted if entry.badge is Badge.DONE else theme.text))
        area = self._text_area(row)
        text = entry.text
        if not self._view.entries.wraps:
            # The end of a step says how often to press, so it is the middle that gives way.
            text = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideMiddle, area.width()
            )
        painter.drawText(area, _TEXT, text)
        painter.restore()

    def _text_area(self, row: QRect) -> QRect:
        return row.adjusted(self._window_style.em(2.1), 0, 0, 0)

    def _draw_badge(self, painter: QPainter, badge: Badge, box: QRect) -> None:
        theme = self._window_style.theme
        icons: dict[Badge, tuple[str, str]] = {
            Badge.DONE: ("tick", theme.good),
            Badge.RECORDED: ("tick", theme.good),
            Badge.NEXT: ("circle", theme.text),
            Badge.LINK: ("chevron", theme.link),
            Badge.CHOSEN: ("chevron", theme.text),
        }
        icon, colour = icons.get(badge, ("circle", theme.muted))
        ratio = self._view.devicePixelRatioF()
        painter.drawPixmap(box.topLeft(), icon_picture(icon, colour, box.width(), ratio))
        if sign := _SIGNS.get(badge):
            painter.setPen(QColor(theme.text))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, sign)
