"""The page of one puzzle: its board, and the controls that the window has room for."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.board.thumbnails import GoalPicture
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.screens.solve import controls
from lightsout_qt.screens.solve.controls import BAR_HEIGHT, IconButton
from lightsout_qt.screens.solve.entry_list import EntryList
from lightsout_qt.screens.solve.game_form import GameForm
from lightsout_qt.screens.solve.picture_bar import PictureBar, screenshot_of
from lightsout_qt.screens.solve.setup_form import SetupForm
from lightsout_qt.screens.solve.solve_model import SolveModel
from lightsout_qt.screens.solve.tools.editor_tool import Words, offer
from lightsout_qt.widgets.basics import StateButton, announce, button, plain_tip, scrolling
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.dialog import tell
from lightsout_qt.widgets.i18n import paragraph, say, tr
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.rows import ButtonRow
from lightsout_qt.widgets.segments import Segments
from lightsout_qt.widgets.window_style import WindowStyle

_TABS = (Tool.SETUP, Tool.LIGHTS, Tool.WIRE, Tool.FOLLOW)
_MENU = ("rename", "unlock", "marking", "on_top", "play_this", "open", "save")
_MOST_ACTIONS = 3
_PATIENCE_MS = 150
"""A search that ends within this time is never mentioned."""
# In text heights.
_HEADLINE = 1.8
_DETAIL = 3.6
_DETAIL_BESIDE = 4.9
_CONTROLS = 14.5
_GAPS = 1.8
"""What all else takes from the board and the list, and what the margins alone take."""
_SHORTEST_LIST = 4.5
_LIST_WITH_EXTRAS = 9
_LONGEST_LIST = 14
_BOARD_AND_BUTTON = 10.5
"""The least room beside the form in which those two are worth showing."""


class _Title(FittedLabel):
    """The puzzle's name, cut short if even two lines of smaller text cannot hold it."""

    def __init__(self) -> None:
        super().__init__("strong", left=True)
        self._name = ""

    def show_name(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self.setToolTip(plain_tip(name))
            self._shorten()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shorten()

    def _shorten(self) -> None:
        for lines in (9, 2, 1.5, 1):
            room = int(lines * self.width())
            self.setText(
                self.fontMetrics().elidedText(self._name, Qt.TextElideMode.ElideRight, room)
            )
            if self.fits():
                return


class VerdictLabel(QWidget):
    """The answer in a line, and a sentence that explains."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self._window_style = window_style
        self.headline = FittedLabel("title", left=True)
        self.detail = FittedLabel(left=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.headline)
        column.addWidget(self.detail)
        window_style.changed.connect(self._fit)
        self._fit()

    def text(self) -> str:
        return self.headline.text()

    def say(self, headline: str, detail: str) -> None:
        if detail != self.detail.text():
            announce(self.headline, f"{headline} {detail}")
        elif headline != self.text():
            announce(self.headline, headline)
        self.headline.setText(headline)
        self.detail.setText(detail)

    def _fit(self) -> None:
        self.headline.setFixedHeight(self._window_style.em(_HEADLINE))
        self.detail.setFixedHeight(
            self._window_style.em(_DETAIL_BESIDE if self._window_style.wide else _DETAIL)
        )


class _ActionRow(ButtonRow):
    """Its buttons stay and change their words, so that the last one keeps the keyboard's focus."""

    def __init__(self) -> None:
        buttons = [StateButton("") for _ in range(_MOST_ACTIONS)]
        super().__init__(*buttons, spacing=4)
        self._buttons = buttons[::-1]
        self.offered: Sequence[Command] = ()
        for index, each in enumerate(self._buttons):
            each.setObjectName("tool")
            each.activated.connect(partial(self._run, index))

    def display(self, actions: Sequence[Command]) -> None:
        self.offered = actions
        for each, action in zip(self._buttons, reversed(actions), strict=False):
            each.setText(action.text)
            each.setToolTip(action.tip)
            each.setAccessibleDescription(action.tip)
            each.show_checked(False)  # A button that cannot be checked must not be told to be.
            each.setCheckable(action.checked is not None)
            each.show_checked(bool(action.checked))
            if bool(each.property("primary")) != action.primary:
                each.setProperty("primary", action.primary)
                each.style().unpolish(each)
                each.style().polish(each)
        for index, each in enumerate(self._buttons):
            each.setVisible(index < len(actions))

    def tab_from_last(self) -> None:
        """Tab and Enter should then go on, and not clear what was typed."""
        for one, other in pairwise(self._buttons):
            QWidget.setTabOrder(one, other)

    def _run(self, index: int) -> None:
        self.offered[~index].run()


class EditorPage(BoardScreen):
    """Shows the editor's puzzle. Its commands are those of the screen that holds it."""

    def __init__(self, context: ScreenContext, model: SolveModel) -> None:
        super().__init__(context)
        editor = model.editor
        self._model = model
        self._editor = editor
        window_style = context.window_style
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._goal_shown: tuple[Rules, Appearance] | None = None
        self._said_with: Tool | None = None
        self._asked: tuple[Tool, int | None] | None = None
        self._had_edits = False
        self._title = _Title()
        self._goal = GoalPicture(window_style)
        self._mark = controls.EyeButton(window_style)
        self._pin = IconButton(window_style, "pin", tr("Stay on top"), toggles=True)
        self._new = IconButton(window_style, "plus_sign", tr("New puzzle"))
        self._mine = IconButton(window_style, "folder", tr("My puzzles"))
        self._more = IconButton(window_style, "three_dots", tr("More"))
        names = tr("Set up"), tr("Set lights"), tr("Wire"), tr("Follow")
        self.tabs = Segments(names, tr("Steps"))
        self._game_form = GameForm(window_style, editor)
        self.form = SetupForm(window_style, editor)
        self._form_area = scrolling(self.form)
        self._lay_out_top()  # First, since Tab follows the order in which widgets join the page.
        self.view = BoardView(window_style, self)
        self.picture_bar = PictureBar(window_style, editor, model.pictures)
        self.status = VerdictLabel(window_style)
        self.list = EntryList(window_style)
        self.main_row = _ActionRow()
        self._extras = _ActionRow()
        self._play = button(tr("Play this"), model.play, "tool")
        self._ends = ButtonRow(
            button(tr("New puzzle"), partial(self._trigger, "new"), "tool"),
            button(tr("My puzzles"), partial(self._trigger, "my_puzzles"), "tool"),
            self._play,
            spacing=4,
        )
        self._lay_out()
        self._connect()

    def take_focus(self) -> None:
        if self.view.isVisibleTo(self):
            self.view.take_focus()
        else:
            self.tabs.buttons[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit sets the lamp under the cursor, so that a board can be typed in."""
        buttons = self.view.buttons
        tool = self._editor.tool
        state = self._editor.state
        lamp = buttons.cursor
        if not (event.text().isdecimal() and buttons[lamp].hasFocus() and tool.takes(state, lamp)):
            super().keyPressEvent(event)
            return
        digit = int(event.text())
        digits = tool.digits(state)
        if digit in digits:
            self._paint(lamp, digits.index(digit))
            buttons.move_cursor((lamp + 1) % state.rules.size)
        else:
            self.note(tr("Type a digit from {first} to {last}.", first=digits[0], last=digits[-1]))

    def _paint(self, lamp: int, value: int) -> None:
        self._editor.edit(partial(self._editor.tool.painted, lamp=lamp, value=value))

    def refresh(self) -> None:
        editor = self._editor
        state = self._editor.state
        view = self.view
        if editor.at_start:
            return
        appearance = state.fitted_appearance
        tool = editor.tool
        has_pins = appearance.style is Style.PINS
        sets_states = tool.sets_states and tool.takes(state, 0)
        options = BoardOptions(
            appearance,
            screenshot_of(state.picture),
            single_lamps=not tool.presses,
            shows_holes=tool.shows_holes,
            sets_pins=has_pins and sets_states,
        )
        view.set_options(options)
        self.picture_bar.display(state)
        view.display(tool.shown(state), tool.marks(state))
        self._place_cursor()
        self._title.show_name(self._model.title)
        if self._goal_shown != (state.rules, appearance):
            self._show_goal()
        tab = _TABS.index(tool.tab)
        self.tabs.buttons[1].setText(tr("Set pins") if has_pins else tr("Set lights"))
        # What varies in a known game stands above its lamps, unless that leaves them no room.
        has_setup = not state.game or (self._is_short() and state.asks(Ask.GOAL))
        offered = (has_setup, True, state.asks(Ask.WIRING), True)
        self.tabs.offer([index for index, is_offered in enumerate(offered) if is_offered])
        self.tabs.show_choice(tab or int(not has_setup))
        is_above = tool.shows_reading and not has_setup
        self._game_form.display(state, wanted=is_above or tool.shows_settings)
        if tool.shows_settings and not state.game:
            self.form.display(state.rules, appearance)
        self.list.show_entries(tool.entries(state))
        self._mark.show_checked(editor.marking.is_on or tool.presses)
        self._mark.setEnabled(not tool.presses)
        self._mark.show_price(self._model.marking_costs_a_star)
        self._pin.show_checked(self._model.on_top)
        self._play.setEnabled(self._model.can_play)
        if editor.answer.task.busy and state.progress.needs_search and self._may_wait():
            self._patience.start()
        else:
            self._say()
        self._share_out_room()

    def _lay_out_top(self) -> None:
        bar = QHBoxLayout()
        bar.setSpacing(4)
        bar.addWidget(self._goal)
        bar.addWidget(self._title, 1)
        for each in (self._mark, self._pin, self._new, self._mine, self._more):
            bar.addWidget(each)
        self.top.addLayout(bar)
        self.top.addWidget(self.tabs)
        self.top.addWidget(self._game_form)

    def _lay_out(self) -> None:
        self.body.addWidget(self.view, 1)
        self.body.addWidget(self.picture_bar.colours)
        self.body.addWidget(self.picture_bar)
        self.aside.addWidget(self._form_area, 1)
        self.aside.addWidget(self.status)
        self.aside.addWidget(self.main_row)
        self.aside.addWidget(self.list, 1)
        self.aside.addWidget(self._extras)
        self.bottom.addWidget(self._ends)
        self.main_row.tab_from_last()

    def _connect(self) -> None:
        editor = self._editor
        view = self.view
        self._model.changed.connect(self.refresh)
        self.window_style.changed.connect(self._restyle)
        self.arranged.connect(self._share_out_room)
        self._patience.timeout.connect(self._say)
        self.tabs.chosen.connect(self._choose_tab)
        # Queued, so that the rows that were unfolded have their place.
        self.form.more.activated.connect(self._scroll_to_rules, Qt.ConnectionType.QueuedConnection)
        self._mark.activated.connect(editor.marking.toggle)
        for each, command in (
            (self._pin, "on_top"),
            (self._new, "new"),
            (self._mine, "my_puzzles"),
        ):
            each.activated.connect(partial(self._trigger, command))
        self._more.activated.connect(self._show_menu)
        view.pressed.connect(editor.click)
        view.pressed_back.connect(partial(editor.click, way=-1))
        view.dragged.connect(editor.drag)
        view.state_chosen.connect(self._paint)
        view.hole_pressed.connect(
            lambda at: editor.edit(partial(EditorState.with_hole_toggled, place=at))
        )

    def _place_cursor(self) -> None:
        """Typing starts at the first lamp in a new puzzle, and whenever lamps are asked for."""
        state = self._editor.state
        history = self._editor.history
        asked = (state.tool, state.chosen) if self._editor.tool.awaits_lamps(state) else None
        has_edits = bool(history.past or history.undone)
        if asked not in (None, self._asked) or (self._had_edits and not has_edits):
            self.view.buttons.move_cursor(0)
        self._asked = asked
        self._had_edits = has_edits

    def _scroll_to_rules(self) -> None:
        bar = self._form_area.verticalScrollBar()
        bar.setValue(bar.maximum())

    def _is_short(self) -> bool:
        return self.window_style.short and not self.window_style.wide

    def _trigger(self, command: str) -> None:
        self.context.action(command).trigger()

    def _restyle(self) -> None:
        self._goal_shown = None
        self.refresh()

    def _show_goal(self) -> None:
        state = self._editor.state
        self._goal_shown = state.rules, state.fitted_appearance
        self._goal.display(state.rules, self.window_style.em(BAR_HEIGHT), state.fitted_appearance)

    def _choose_tab(self, index: int) -> None:
        self._editor.edit(partial(self._editor.tool.tab_chosen, tab=_TABS[index]))
        if not self.tabs.buttons[index].hasFocus():
            self.take_focus()

    def _may_wait(self) -> bool:
        """Whether the words on show can stay for a moment, as they are of the same tool."""
        editor = self._editor
        return self._said_with is editor.state.tool and not (
            editor.assumptions or editor.state.correction
        )

    def _say(self) -> None:
        self._patience.stop()
        self._said_with = self._editor.state.tool
        words = self._editor.tool.words(self._editor.state)
        if self._editor.assumptions:
            words = self._with_notes(words)
        self.status.say(words.headline, words.detail)
        had_focus = self.main_row.isAncestorOf(self.window().focusWidget() or self)
        self.main_row.display(words.buttons)
        self._extras.display(words.extras)
        if had_focus and not self.main_row.isAncestorOf(self.window().focusWidget() or self):
            self.take_focus()

    def _with_notes(self, words: Words) -> Words:
        notes = list(map(say, self._editor.assumptions))
        dismiss = partial(self._editor.show_assumptions, ())

        def read() -> None:
            tell(self, "\n".join(notes))
            dismiss()

        self.status.detail.setText(detail := paragraph(notes))
        action = offer(tr("OK"), dismiss)
        if not self.status.detail.fits():
            detail = tr("Some things had to be assumed to read this board.")
            action = offer(tr("Read the notes"), read)
        self.status.detail.clear()
        return words._replace(detail=detail, buttons=(action, *words.buttons[-1:]))

    def _show_menu(self) -> None:
        menu = QMenu(self._more)
        menu.aboutToHide.connect(menu.deleteLater)
        for action in () if self._extras.isVisible() else self._extras.offered:
            menu.addAction(action.text).triggered.connect(lambda _=False, run=action.run: run())
        menu.addSeparator()
        offered = map(self.context.action, _MENU)
        menu.addActions([action for action in offered if action.isEnabled()])
        corner = self._more.mapToGlobal(self._more.rect().bottomRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), 0))

    def _share_out_room(self) -> None:
        """A small window shows one thing at a time, and the board stays still within a tool."""
        em = self.window_style.em
        wide = self.window_style.wide
        tool = self._editor.state.tool
        setting_up = tool is Tool.SETUP
        width = self.top_box.width()
        has_form = setting_up and not self._editor.state.game
        room = min(self.height() - em(_CONTROLS) - width, em(_LONGEST_LIST))
        if self.picture_bar.isVisibleTo(self):
            room -= self.picture_bar.height() * (1 + self.picture_bar.colours.isVisibleTo(self))
        is_checking = tool is Tool.CHECK and not wide
        has_extras = wide or room >= em(_LIST_WITH_EXTRAS)
        has_list = wide or is_checking or room >= em(_SHORTEST_LIST)
        has_board = True
        if wide:
            _fix_height(self.list, None)
            _fix_height(self._form_area, None)
        else:
            least = _SHORTEST_LIST if self._is_short() else _LIST_WITH_EXTRAS
            below = room - (self._extras.sizeHint().height() + em(0.35) if has_extras else 0)
            _fix_height(self.list, max(below, em(least)) if is_checking else below)
            most = self.height() - self.top_box.heightForWidth(width) - em(_GAPS)
            form = self.form.heightForWidth(width) if has_form else 0
            has_board = not has_form or most - form >= em(_BOARD_AND_BUTTON)
            _fix_height(self._form_area, form if has_board else most)
        for part, shown in (
            (self._form_area, has_form),
            (self.status.detail, not (setting_up or (is_checking and self._is_short()))),
            (self.status, wide or not setting_up),
            (self.view, has_board),
            (self.main_row, has_board),
            (self.list, has_list and not setting_up),
            (self._extras, has_extras and not setting_up),
            (self._ends, wide),
            *((each, wide) for each in (self._mark, self._pin)),
            *((each, not wide) for each in (self._new, self._mine)),
        ):
            if part.isHidden() == shown:
                part.setVisible(shown)


def _fix_height(widget: QWidget, height: int | None) -> None:
    """None frees it. Only a change is passed on, since each asks for another layout."""
    least, most = (0, 2**24 - 1) if height is None else (max(0, height),) * 2
    if (least, most) != (widget.minimumHeight(), widget.maximumHeight()):
        widget.setMinimumHeight(least)
        widget.setMaximumHeight(most)
