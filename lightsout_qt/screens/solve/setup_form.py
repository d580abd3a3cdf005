"""The settings of a puzzle of one's own: the form for rules, with the look and the holes."""

from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from lightsout_qt.board.thumbnails import board_picture, lamp_picture
from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.settings import ANY_PUZZLE, STYLES
from lightsout_qt.core.editor.state import Tool
from lightsout_qt.core.puzzle.appearance import COLOURS, PLAIN, Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import STATES, Form, Rules, Shape
from lightsout_qt.screens.rules_form import TILE, RulesForm, show_checked, state_tile
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.widgets.basics import button
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.names import state_name
from lightsout_qt.widgets.segments import Segments
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle


class SetupForm(RulesForm):
    """The form for rules, joined to the editor, with the rows that only Solve has."""

    def __init__(self, window_style: WindowStyle, editor: EditorModel) -> None:
        self._editor = editor
        self._styles = Segments([""] * len(STYLES), tr("Look"))
        self._colours = Segments([""] * STATES[-1], tr("Colours"))
        self._in_columns = QCheckBox(tr("Hexagons in columns"))
        self._clockwise = QCheckBox(tr("Arrows turn clockwise"))
        look_rows = (self._styles, self._colours, self._in_columns, self._clockwise)
        super().__init__(window_style, ANY_PUZZLE, look_rows)
        holes = button(tr("Gaps"), self._use_holes, "link")
        holes.setToolTip(tr("Make gaps in the board, or fill them"))
        self.links.addWidget(holes)
        QWidget.setTabOrder(self.more, holes)

        edit = editor.edit
        self.changed.connect(lambda change: edit(lambda state: state.changed(change)))
        self.goal_drawing_asked.connect(lambda: edit(lambda state: state.with_goal(None)))
        self.own_wiring_asked.connect(lambda: edit(lambda state: state.with_shape(Shape.MATRIX)))
        self._styles.chosen.connect(self._choose_style)
        self._colours.chosen.connect(self._offer_colours)
        self._in_columns.toggled.connect(self._set_columns)
        self._clockwise.toggled.connect(self._set_clockwise)

    def display(self, rules: Rules, appearance: Appearance = PLAIN) -> None:
        super().display(rules, appearance)
        self._display_styles(rules, appearance.style)
        self._display_colours(rules.states, appearance)
        show_checked(self._in_columns, appearance.columns)
        show_checked(self._clockwise, appearance.clockwise)
        self.form.show_row(self._colours, appearance.style is Style.COLOURS)
        self.form.show_row(self._in_columns, rules.form is Form.HEX)
        self.form.show_row(self._clockwise, appearance.style is Style.ARROWS)

    def _display_styles(self, rules: Rules, current: Style) -> None:
        side = self.window_style.em(TILE)
        for style, segment in zip(STYLES, self._styles.buttons, strict=True):
            picture = _style_picture(style, self.window_style.theme, side, self.devicePixelRatioF())
            segment.show_picture(picture, _style_name(style))
        self._styles.offer([STYLES.index(style) for style in settings.styles_for(rules)])
        self._styles.show_choice(STYLES.index(current) if current in STYLES else None)

    def _display_colours(self, states: int, appearance: Appearance) -> None:
        for state in range(states):
            lamp = state_tile(self.window_style, self, state, states, appearance)
            name = tr("Change the colour: {state}", state=state_name(state, states, appearance))
            self._colours.buttons[state].show_picture(lamp, name)
        self._colours.offer(range(states))
        self._colours.show_choice(None)

    def _offer_colours(self, state: int) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for colour, name in COLOURS.items():
            sample = state_tile(self.window_style, self, 0, 2, Appearance(Style.COLOURS, (colour,)))
            menu.addAction(sample, say(name), partial(self._choose_colour, state, colour))
        segment = self._colours.buttons[state]
        menu.popup(segment.mapToGlobal(segment.rect().bottomLeft()))

    def _choose_colour(self, state: int, colour: str) -> None:
        self._set_look(settings.with_colour(self._editor.state.fitted_appearance, state, colour))

    def _choose_style(self, index: int) -> None:
        self._set_look(settings.with_style(self._editor.state.appearance, STYLES[index]))

    def _set_columns(self, columns: bool) -> None:
        self._set_look(replace(self._editor.state.appearance, columns=columns))

    def _set_clockwise(self, clockwise: bool) -> None:
        self._set_look(replace(self._editor.state.appearance, clockwise=clockwise))

    def _set_look(self, appearance: Appearance) -> None:
        self._editor.edit(lambda state: replace(state, appearance=appearance))

    def _use_holes(self) -> None:
        self._editor.edit(lambda state: state.using(Tool.HOLES))


def _style_name(style: Style) -> str:
    return {
        Style.LAMPS: tr("On and off"),
        Style.COLOURS: tr("Colours"),
        Style.NUMBERS: tr("Numbers"),
        Style.ARROWS: tr("Arrows"),
        Style.PINS: tr("Pins"),
    }[style]


@lru_cache(maxsize=len(STYLES))
def _style_picture(style: Style, theme: Theme, side: int, ratio: float) -> QPixmap:
    """A small board in this look, or one lamp where a symbol would be too small on a board."""
    if style in (Style.NUMBERS, Style.ARROWS):
        return lamp_picture(1, 4, theme, side, ratio, Appearance(style, first=1))
    board = {
        Style.LAMPS: Board(Rules(2, 2), (1, 0, 0, 1)),
        Style.COLOURS: Board(Rules(2, 2, states=4), (0, 1, 2, 3)),
        Style.PINS: Board(Rules.row(3, states=3), (0, 2, 1)),
    }[style]
    return board_picture(board, theme, side, ratio, appearance=Appearance(style))
