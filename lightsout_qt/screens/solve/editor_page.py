"""The page of one puzzle: its board, and the controls of the tool in hand."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from lightsout_qt.board.board_options import BoardOptions
from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.screens.screen import SMALLEST_BOARD, BoardScreen, ScreenContext
from lightsout_qt.screens.solve.command_row import CommandRow
from lightsout_qt.screens.solve.entry_list import EntryList
from lightsout_qt.screens.solve.game_form import GameForm
from lightsout_qt.screens.solve.link_table import LinkTable
from lightsout_qt.screens.solve.phrases import is_plate
from lightsout_qt.screens.solve.picture_bar import PictureBar, screenshot_of
from lightsout_qt.screens.solve.rules_bar import RulesBar
from lightsout_qt.screens.solve.setup_form import SetupForm
from lightsout_qt.screens.solve.solve_model import SolveModel
from lightsout_qt.screens.solve.title_bar import TitleBar
from lightsout_qt.screens.solve.tools.editor_tool import Words, offer
from lightsout_qt.screens.solve.tools.toolbox import TABS, tabs_for
from lightsout_qt.screens.solve.verdict_label import VerdictLabel
from lightsout_qt.widgets.basics import CLICK_KEYS
from lightsout_qt.widgets.dialog import tell
from lightsout_qt.widgets.i18n import paragraph, say, tr
from lightsout_qt.widgets.scrolling_column import ScrollingColumn
from lightsout_qt.widgets.segments import Segments

_PATIENCE_MS = 150
"""A search that ends within this time is never mentioned."""

# These are in text heights.
_VERDICT_AND_BUTTONS = 8.6
_VERDICT_AND_LIST = 19
_VERDICT_AND_GOALS = 9.1
_LINE_OF_RULES = 2.0
_ONE_ENTRY = 1.9
_MARGINS_AND_GAPS = 1.8
_SIDE_MARGINS = 1.0

_BOARD_HEIGHT = 0.9
"""As a share of a narrow window's width. A square board would leave the list no room."""


class EditorPage(BoardScreen):
    """Shows what the editor's tool says. Its commands are those of the screen that holds it."""

    def __init__(self, context: ScreenContext, model: SolveModel) -> None:
        super().__init__(context)
        style = context.window_style
        self._model = model
        self._editor = model.editor
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._said_with: Tool | None = None
        self._asked: tuple[Tool, int | None] | None = None
        self._had_edits = False
        self._title_bar = TitleBar(context, model)
        names = (tr("Set up"), tr("Set lights"), tr("Wire"), tr("Follow"))
        self.tabs = Segments(names, tr("Steps"))
        self._game_form = GameForm(model.editor)
        self.form = SetupForm(style, model.editor)
        self._form_area = ScrollingColumn()
        # These come first, since Tab follows the order in which widgets join the page.
        for widget in (self._title_bar, self.tabs, self._game_form):
            self.top.addWidget(widget)
        self.view = BoardView(style, self)
        self.picture_bar = PictureBar(style, model)
        self.links = LinkTable(style, model.editor)
        self.status = VerdictLabel(style)
        self.rules_bar = RulesBar(style, model.choices)
        self.main_row = CommandRow()
        self.list = EntryList(style)
        self._extras = CommandRow()
        self._lay_out()
        self._connect()

    def take_focus(self) -> None:
        if self._is_linking():
            self.links.setFocus()
        else:
            self.view.take_focus()

    def refresh(self) -> None:
        editor = self._editor
        if editor.at_start:
            return
        self._title_bar.refresh()
        self._show_board()
        self._show_tabs_and_forms()
        self.rules_bar.display(editor.state)
        self._place_rules_bar()
        self.list.show_entries(editor.tool.entries(editor.state))
        if self._words_may_wait():
            self._patience.start()
        else:
            self._say()
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit sets the lamp under the cursor. Space and Enter, if they come here, go on."""
        if event.key() in CLICK_KEYS and self.view.options.leaves_click_keys:
            if not event.isAutoRepeat():
                self._editor.edit(self._editor.tool.advanced)
            return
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

    def _lay_out(self) -> None:
        self.body.addWidget(self.view, 1)
        self.body.addWidget(self.links, 1)
        self.body.addWidget(self.picture_bar.colours)
        self.body.addWidget(self.picture_bar)
        # The form scrolls by itself, so that Next stays in sight.
        self._form_area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._form_area.column.addWidget(self.form)
        self._form_area.column.addStretch()
        self.aside.addWidget(self._form_area, 1)
        self.aside.addWidget(self.status)
        self.aside.addWidget(self.rules_bar)
        self.aside.addWidget(self.main_row)
        self.aside.addWidget(self.list, 1)
        self.aside.addStretch()
        self.aside.addWidget(self._extras)
        self.main_row.tab_from_last()

    def _connect(self) -> None:
        editor = self._editor
        self._model.changed.connect(self.refresh)
        self.window_style.changed.connect(self.refresh)
        self._patience.timeout.connect(self._say)
        self.tabs.chosen.connect(self._choose_tab)
        # This is queued, so that the rows that were unfolded have their place.
        self.form.more.activated.connect(self._scroll_to_end, Qt.ConnectionType.QueuedConnection)
        self.view.pressed.connect(editor.click)
        self.view.pressed_back.connect(partial(editor.click, way=-1))
        self.view.dragged.connect(editor.drag)
        self.view.state_chosen.connect(self._paint)
        self.view.hole_pressed.connect(self._put_cell_back)

    def _paint(self, lamp: int, value: int) -> None:
        self._editor.edit(partial(self._editor.tool.painted, lamp=lamp, value=value))

    def _put_cell_back(self, place: int) -> None:
        self._editor.edit(partial(EditorState.with_hole_toggled, place=place))

    def _choose_tab(self, index: int) -> None:
        self._editor.edit(partial(self._editor.tool.tab_chosen, tab=TABS[index]))
        if not self.tabs.buttons[index].hasFocus():
            self.take_focus()

    def _scroll_to_end(self) -> None:
        bar = self._form_area.verticalScrollBar()
        bar.setValue(bar.maximum())

    def _share_height(self) -> None:
        """The board comes first, and the list shows if an entry fits or the tool is about it."""
        self._keep_room_for_board()
        needed = self.window_style.em(_VERDICT_AND_BUTTONS + _ONE_ENTRY)
        if self._model.choices.is_shown:
            needed += self.rules_bar.sizeHint().height()
        tool = self._editor.tool
        has_room = tool.needs_room or self.aside_box.maximumHeight() >= needed
        has_links = self._editor.state.is_lock and tool.tab is Tool.WIRE
        self.list.setVisible(has_room and not tool.shows_settings and not has_links)
        self._show_links(wanted=has_links and (self.window_style.wide or self._is_linking()))

    def _is_linking(self) -> bool:
        state = self._editor.state
        return state.is_lock and state.tool is Tool.WIRE

    def _show_links(self, *, wanted: bool) -> None:
        """A narrow window has room for a lock's table or its board, and not for both."""
        self.links.setVisible(wanted)
        self.view.setVisible(self.window_style.wide or not wanted)
        if wanted:
            self.links.display(self._editor.state)

    def _place_rules_bar(self) -> None:
        """In a narrow window the main button comes first, unless the goals are the way on."""
        choices = self._model.choices
        is_urgent = choices.offers_both_goals and any(map(choices.leads_on, (0, 1)))
        above = self.status if self.window_style.wide or is_urgent else self.main_row
        if self.aside.indexOf(self.rules_bar) != self.aside.indexOf(above) + 1:
            self.aside.removeWidget(self.rules_bar)
            self.aside.insertWidget(self.aside.indexOf(above) + 1, self.rules_bar)

    def _keep_room_for_board(self) -> None:
        """Gives a narrow window's controls a fixed height, so that the board stays still."""
        em = self.window_style.em
        if self.window_style.wide:
            self.aside_box.setMinimumHeight(0)
            self.aside_box.setMaximumHeight(self.maximumHeight())
            return
        top = self.top_box.heightForWidth(self.width() - em(_SIDE_MARGINS))
        room = self.height() - top - em(_MARGINS_AND_GAPS)
        # The rows that correct a picture stand with the board, and may need more than it does.
        height = max(0, room - max(SMALLEST_BOARD, self.body.minimumSize().height()))
        if not self._editor.tool.needs_room:
            least = em(_VERDICT_AND_GOALS)
            if self._editor.state.picture and self._model.choices.offers_both_goals:
                least += em(_LINE_OF_RULES)
            usual = max(room - round(_BOARD_HEIGHT * self.width()), least)
            height = min(height, usual)
        elif self._editor.tool.awaits_lamps(self._editor.state):
            height = min(height, em(_VERDICT_AND_LIST))  # The board must stay easy to click.
        self.aside_box.setFixedHeight(height)

    def _show_board(self) -> None:
        state = self._editor.state
        tool = self._editor.tool
        options = BoardOptions(
            state.fitted_appearance,
            screenshot_of(state.picture),
            single_lamps=not tool.presses,
            shows_holes=tool.shows_holes,
            sets_pins=is_plate(state, 0) and tool.sets_states and tool.takes(state, 0),
            leaves_click_keys=state.is_lock and tool.keys_go_on,
        )
        self.view.set_options(options)
        self.picture_bar.display(state)
        self.view.display(tool.shown(state), tool.marks(state))
        self._place_cursor()

    def _place_cursor(self) -> None:
        """Typing starts at the first lamp in a new puzzle, and whenever lamps are asked for."""
        state = self._editor.state
        history = self._editor.history
        asked = (state.tool, state.chosen) if self._editor.tool.awaits_lamps(state) else None
        has_edits = bool(history.past or history.undone)
        is_new_question = asked is not None and asked != self._asked
        is_new_puzzle = self._had_edits and not has_edits
        if is_new_question or is_new_puzzle:
            self.view.buttons.move_cursor(0)
        self._asked = asked
        self._had_edits = has_edits

    def _show_tabs_and_forms(self) -> None:
        state = self._editor.state
        tool = self._editor.tool
        offered = tabs_for(state)
        lights = self.tabs.buttons[TABS.index(Tool.LIGHTS)]
        lights.setText(tr("Set pins") if is_plate(state, 0) else tr("Set lights"))
        self.tabs.offer([TABS.index(tab) for tab in offered])
        self.tabs.show_choice(TABS.index(tool.tab if tool.tab in offered else Tool.LIGHTS))
        self._game_form.display(state, wanted=tool.shows_settings or tool.shows_reading)
        has_form = tool.shows_settings and not state.game
        if has_form:
            self.form.display(state.rules, state.fitted_appearance)
        self._form_area.setVisible(has_form)
        self.status.setVisible(self.window_style.wide or not has_form)
        self.status.detail.setVisible(not tool.shows_settings)

    def _words_may_wait(self) -> bool:
        """Whether the same tool's last words can stay while a search, mostly a short one, runs."""
        editor = self._editor
        state = editor.state
        is_searching = editor.answer.task.busy and state.progress.needs_search
        has_news = editor.assumptions or state.tool is not self._said_with
        return is_searching and not has_news

    def _say(self) -> None:
        editor = self._editor
        self._patience.stop()
        is_new_tool = self._said_with is not editor.state.tool
        self._said_with = editor.state.tool
        words = editor.tool.words(editor.state)
        if editor.assumptions:
            words = self._with_assumptions(words)
        self.status.say(words.headline, words.detail)
        had_focus = self.main_row.holds_focus()
        self.main_row.display(words.buttons)
        self.main_row.setVisible(bool(words.buttons) or not self._model.choices.offers_both_goals)
        self._extras.display(words.extras)
        self._extras.setVisible(bool(words.extras))
        # On a lock, the keys go to the table or the board, whichever the new tool uses.
        is_on_tabs = self.focusWidget() in self.tabs.buttons
        is_new_work = is_new_tool and editor.state.is_lock and not is_on_tabs
        if is_new_work or (had_focus and not self.main_row.holds_focus()):
            self.take_focus()

    def _with_assumptions(self, words: Words) -> Words:
        """The words with what the reader assumed, or with a button to read that if it is long."""
        sentences = list(map(say, self._editor.assumptions))
        dismiss = partial(self._editor.show_assumptions, ())

        def read() -> None:
            tell(self, "\n".join(sentences))
            dismiss()

        detail = paragraph(sentences)
        command = offer(tr("OK"), dismiss)
        if not self.status.has_room_for(detail):
            detail = tr("Some details of this board had to be guessed.")
            command = offer(tr("Read the notes"), read)
        return words._replace(detail=detail, buttons=(command, *words.buttons[-1:]))
