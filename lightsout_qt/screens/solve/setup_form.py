"""The settings: all of them for a puzzle of one's own, and only what varies for a known game."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QMenu,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from lightsout_qt.board.thumbnails import board_picture, lamp_picture
from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.settings import ANY_PUZZLE, Kind, Option, kind_of
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.games import Ask, KnownGame
from lightsout_qt.core.puzzle.appearance import COLOURS, Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import side_of
from lightsout_qt.core.puzzle.rules import STATES, Ends, Form, Goal, Only, Rules, Shape
from lightsout_qt.core.puzzle.wiring import MAX_SWITCHES
from lightsout_qt.screens.solve.controls import Chip, Choices, PictureChip
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.basics import StateButton, button, label, named
from lightsout_qt.widgets.command import Key
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.names import goal_name, layout_name, shape_name, state_name
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

_SHAPES = ANY_PUZZLE.shapes_for(Kind.GRID)
_STYLES = (Style.LAMPS, Style.COLOURS, Style.NUMBERS, Style.ARROWS, Style.PINS)
_EVERY_STATE = range(STATES[-1])
_FOR_THE_DRAWING = (Key.Undo, Key.Redo, Key.Copy, Key.Paste)
_QUICK_SIZES = 7
_LEAST_QUICK = {Kind.ROW: 2, Kind.RING: 3, Kind.HEX: 2}
_MOST_VARIANTS_IN_A_ROW = 4


class _Form(QGridLayout):
    """Titles beside their fields. `QFormLayout` would give a field that wraps too few lines."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._titles: dict[QWidget, QLabel] = {}
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(5)
        self.setColumnStretch(1, 1)

    def add_row(self, field: QWidget, title: QLabel | None = None) -> None:
        row = self.rowCount()
        if title:
            self._titles[field] = title
            self.addWidget(title, row, 0)
            self.addWidget(field, row, 1)
        else:
            self.addWidget(field, row, 0, 1, 2)

    def show_row(self, field: QWidget, shown: bool) -> None:
        field.setVisible(shown)
        if title := self._titles.get(field):
            title.setVisible(shown)


class _SizeBox(QSpinBox):
    def event(self, event: QEvent) -> bool:
        """Undo and Paste belong to the drawing, and the box would keep them for its digits."""
        if isinstance(event, QKeyEvent) and any(map(event.matches, _FOR_THE_DRAWING)):
            event.ignore()
            return False
        return super().event(event)


class _SizeRow(QWidget):
    """The usual sizes take one click, and the box takes any."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.title = _title("")
        self._quick = Choices("", [Chip("") for _ in range(_QUICK_SIZES)], takes_focus=False)
        self.box = _SizeBox()
        self._least = 1
        self.box.setKeyboardTracking(False)
        self.box.setObjectName("size")
        self.box.lineEdit().setAcceptDrops(False)  # A dropped board is for the window.
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self._quick, 3)
        row.addWidget(self.box, 1)
        self._quick.chosen.connect(lambda index: self.chosen.emit(self._least + index))
        self.box.valueChanged.connect(self.chosen)

    def display(self, name: str, size: int, sizes: range, least_quick: int = 1) -> None:
        self._least = least_quick
        self.title.setText(name)
        self.box.setAccessibleName(name)
        with QSignalBlocker(self.box):
            self.box.setRange(sizes[0], max(size, sizes[-1]))
            self.box.setValue(size)
        for number, chip in enumerate(self._quick.chips, self._least):
            chip.setText(str(number))
            chip.setAccessibleName(f"{name}: {number}")
        index = size - self._least
        self._quick.show_choice(index if 0 <= index < _QUICK_SIZES else None)


class _GoalRow(Choices):
    """A lamp in each state, then "all the same", then a goal that is drawn."""

    def __init__(self, window_style: WindowStyle, editor: EditorModel) -> None:
        self._tiles = _state_tiles(window_style, editor)
        others = Chip(goal_name(Goal.EQUAL)), Chip(tr("Drawn"), tr("Draw the goal"))
        super().__init__(tr("Goal"), [*self._tiles, *others])
        goals = (*_EVERY_STATE, Goal.EQUAL, None)
        self.chosen.connect(lambda index: editor.edit(lambda state: state.with_goal(goals[index])))

    def display(self, state: EditorState) -> None:
        rules = state.rules
        appearance = state.fitted_appearance
        self.offer([*(each < rules.states for each in _EVERY_STATE), True, not state.game])
        for each, tile in enumerate(self._tiles[: rules.states]):
            name = tr("All: {state}", state=state_name(each, rules.states, appearance))
            is_on_and_off = appearance.style is Style.LAMPS and rules.states == 2
            tile.set_name(goal_name(Goal.ON if each else Goal.OFF) if is_on_and_off else name)
        alike = rules.goal[0] if len(set(rules.goal)) == 1 else -1
        self.show_choice(-2 % len(self.chips) if rules.equal else alike % len(self.chips))


class GameForm(QWidget):
    """What varies in a known game. It hides itself where nothing does."""

    def __init__(self, window_style: WindowStyle, editor: EditorModel) -> None:
        super().__init__()
        self._editor = editor
        self._game: KnownGame | None = None
        chips = [Chip("") for _ in range(_MOST_VARIANTS_IN_A_ROW)]
        self._few = Choices(tr("Size"), chips)
        self._many = named(QComboBox(), tr("Size"))
        self._many.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Typed digits stay with the board.
        self._goals = _GoalRow(window_style, editor)
        self._form = _Form(self)
        self._few_title = _title("")
        self._form.add_row(self._few, self._few_title)
        self._form.add_row(self._many, _title(tr("Size")))
        self._form.add_row(self._goals, _title(tr("Goal")))
        self._few.chosen.connect(self._choose)
        self._many.activated.connect(self._choose)

    def display(self, state: EditorState, *, wanted: bool) -> None:
        game = state.game if wanted else None
        count = len(game.variants) if game else 0
        self.setVisible(game is not None and (count > 1 or Ask.GOAL in game.asks))
        if not game:
            return
        if game is not self._game:
            self._game = game
            labels = [say(each.label) for each in game.variants]
            self._many.clear()
            self._many.addItems(labels)
            self._few.offer([index < count for index in range(_MOST_VARIANTS_IN_A_ROW)])
            has_plates = state.appearance.style is Style.PINS
            self._few_title.setText(tr("Plates") if has_plates else tr("Size"))
            for chip, variant, text in zip(self._few.chips, game.variants, labels, strict=False):
                chip.setText(str(variant.board.rules.size) if has_plates else text)
                chip.setAccessibleName(text)
        current = state.variant
        is_few = count <= _MOST_VARIANTS_IN_A_ROW
        self._many.setCurrentIndex(current)
        self._few.show_choice(current if is_few else None)
        self._goals.display(state)
        self._form.show_row(self._few, is_few and count > 1)
        self._form.show_row(self._many, not is_few)
        self._form.show_row(self._goals, Ask.GOAL in game.asks)

    def _choose(self, index: int) -> None:
        if game := self._game:
            self._editor.edit(lambda state: state.with_variant(game.variants[index]))


class SetupForm(QWidget):
    """A row is on show only where it applies, and the rarer rules are folded away."""

    def __init__(self, window_style: WindowStyle, editor: EditorModel) -> None:
        super().__init__()
        self._window_style = window_style
        self._editor = editor
        self._shown: tuple[Rules, Appearance] | None = None
        self._kinds = Choices(tr("Layout"), [self._kind_tile(kind) for kind in Kind])
        self._rows = _SizeRow()
        self._columns = _SizeRow()
        self._switches = _SizeRow()
        name = tr("States")
        self._states = Choices(name, [Chip(str(count), f"{name}: {count}") for count in STATES])
        self._styles = Choices(tr("Look"), [self._style_tile(style) for style in _STYLES])
        self._colour_tiles = _state_tiles(window_style, editor)
        self._colours = Choices(tr("Colours"), self._colour_tiles)
        self._goals = _GoalRow(window_style, editor)
        self._reach = label("", "muted", centred=False)
        self._shapes = Choices(tr("What a press flips"), [self._shape_tile(s) for s in _SHAPES])
        self.more = StateButton("")
        self.more.setObjectName("link")
        self.more.setAccessibleName(tr("More rules"))
        self._is_unfolded = False
        take_out = partial(editor.edit, lambda state: state.using(Tool.HOLES))
        self._holes = button(tr("Holes"), take_out, "link")
        self._holes.setToolTip(tr("Take cells out, or put them back"))
        self._in_columns = self._look_box(tr("Stand in columns"), "columns")
        self._clockwise = self._look_box(tr("Arrows turn clockwise"), "clockwise")
        self._itself = self._rule_box(tr("Itself too"), Option.ITSELF)
        self._itself.setToolTip(tr("The pressed lamp changes too"))
        self._wrap = self._rule_box(tr("Edges wrap"), Option.WRAP)
        self._backward = self._rule_box(tr("Presses go both ways"), Option.BACKWARD)
        self._stops = self._rule_box(tr("Stop at the ends"), Option.STOPS)
        self._lit_only = self._rule_box(tr("Press lit lamps only"), Option.LIT_ONLY)
        wire = partial(editor.edit, lambda state: state.using(Tool.WIRE))
        self._back_steps = button(tr("Wire steps back…"), wire, "link")
        self._back_steps.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._lay_out()
        self._connect()

    def display(self, state: EditorState) -> None:
        if self._shown == (state.rules, state.appearance):
            return
        self._shown = state.rules, state.appearance
        rules = state.rules
        kind = kind_of(state.rules)
        self._kinds.show_choice(list(Kind).index(kind))
        has_rows = kind in (Kind.GRID, Kind.SWITCHES)
        self._rows.display(tr("Rows"), rules.rows, ANY_PUZZLE.sizes[Kind.GRID])
        in_line = tr("Lamps") if kind in (Kind.ROW, Kind.RING) else tr("Side")
        across = tr("Columns") if has_rows else in_line
        self._columns.display(
            across, side_of(rules), ANY_PUZZLE.sizes[kind], _LEAST_QUICK.get(kind, 1)
        )
        self._switches.display(tr("Switches"), len(rules.switches), range(1, MAX_SWITCHES + 1), 2)
        self._form.show_row(self._rows, has_rows)
        self._form.show_row(self._switches, bool(rules.switches))
        self._states.show_choice(STATES.index(rules.states))
        self._display_look(rules, state.fitted_appearance)
        self._goals.display(state)
        self._reach.setText(tr("A press changes: {what}", what=_reach(rules)))
        self._shapes.offer([shape in ANY_PUZZLE.shapes_for(kind) for shape in _SHAPES])
        self._shapes.show_choice(_SHAPES.index(rules.shape) if rules.shape in _SHAPES else None)
        for row in (self._reach, self._shapes):
            self._form.show_row(row, kind is not Kind.SWITCHES)
        self._display_rarer_rules(rules)

    def _display_look(self, rules: Rules, appearance: Appearance) -> None:
        style = appearance.style
        self._styles.offer([Appearance(each).fitted(rules).style is each for each in _STYLES])
        self._styles.show_choice(_STYLES.index(style) if style in _STYLES else None)
        self._colours.offer([each < rules.states for each in _EVERY_STATE])
        self._colours.show_choice(None)
        for each, tile in enumerate(self._colour_tiles[: rules.states]):
            name = state_name(each, rules.states, appearance)
            tile.set_name(tr("Change the colour: {state}", state=name))
        self._form.show_row(self._colours, style is Style.COLOURS)
        self._show_box(self._in_columns, appearance.columns, shown=rules.form is Form.HEX)
        self._show_box(self._clockwise, appearance.clockwise, shown=style is Style.ARROWS)

    def _display_rarer_rules(self, rules: Rules) -> None:
        """A rule that is in force stays in sight even while the others are folded away."""
        unfolded = self._is_unfolded
        has_shape = rules.shape is not Shape.MATRIX
        self.more.setText(f"{'▾' if unfolded else '▸'} {tr('More rules')}")
        self.more.show_checked(unfolded)
        for box, checked, usual, applies in (
            (self._itself, rules.itself, True, has_shape),
            (self._wrap, rules.wrap, False, has_shape and rules.form is Form.GRID),
            (self._backward, rules.backward, False, True),
            (self._stops, rules.ends is Ends.STOP, False, True),
            (self._lit_only, rules.only is Only.LIT, False, not settings.only_switches(rules)),
        ):
            self._show_box(box, checked, shown=applies and (unfolded or checked != usual))
        self._form.show_row(self._back_steps, unfolded and rules.states > 2)

    def _show_box(self, box: QCheckBox, checked: bool, *, shown: bool) -> None:
        with QSignalBlocker(box):
            box.setChecked(checked)
        self._form.show_row(box, shown)

    def _lay_out(self) -> None:
        form = self._form = _Form(self)
        form.add_row(self._kinds)
        for size in (self._rows, self._columns, self._switches):
            form.add_row(size, size.title)
        for row in (self._states, self._styles, self._colours, self._goals):
            form.add_row(row, _title(row.accessibleName()))
        for widget in (self._in_columns, self._clockwise, self._reach, self._shapes):
            form.add_row(widget)
        links = QHBoxLayout()
        links.addWidget(self.more)
        links.addStretch()
        links.addWidget(self._holes)
        form.addLayout(links, form.rowCount(), 0, 1, 2)
        for box in (self._itself, self._wrap, self._backward, self._stops, self._lit_only):
            form.add_row(box)
        form.add_row(self._back_steps)
        form.setRowStretch(form.rowCount(), 1)

    def _connect(self) -> None:
        editor = self._editor
        set_to = self._set
        self._kinds.chosen.connect(lambda index: set_to(settings.with_kind, list(Kind)[index]))
        self._rows.chosen.connect(
            lambda rows: set_to(settings.with_size, rows, side_of(editor.state.rules))
        )
        self._columns.chosen.connect(
            lambda size: set_to(settings.with_size, editor.state.rules.rows, size)
        )
        self._switches.chosen.connect(partial(set_to, settings.with_switch_count))
        self._states.chosen.connect(lambda index: set_to(settings.with_states, STATES[index]))
        self._shapes.chosen.connect(self._choose_shape)
        self._styles.chosen.connect(self._choose_style)
        self._colours.chosen.connect(self._offer_colours)
        self.more.activated.connect(self._fold)

    def _rule_box(self, text: str, option: Option) -> QCheckBox:
        box = QCheckBox(text)
        box.toggled.connect(partial(self._set, settings.with_option, option))
        return box

    def _look_box(self, text: str, field: str) -> QCheckBox:
        box = QCheckBox(text)
        box.toggled.connect(lambda checked: self._set_look(**{field: checked}))
        return box

    def _kind_tile(self, kind: Kind) -> PictureChip:
        draw = self._themed(partial(_kind_picture, kind))
        if kind is Kind.SWITCHES:
            return PictureChip(self._window_style, draw, tr("Switches and lamps"), tr("Switches"))
        name = layout_name(Form(kind))
        return PictureChip(self._window_style, draw, name, tr("Hex") if kind is Kind.HEX else name)

    def _shape_tile(self, shape: Shape) -> PictureChip:
        name = tr("My own wiring") if shape is Shape.MATRIX else shape_name(shape)
        return PictureChip(self._window_style, self._themed(partial(_shape_picture, shape)), name)

    def _style_tile(self, style: Style) -> PictureChip:
        name = {
            Style.LAMPS: tr("Lit and off"),
            Style.COLOURS: tr("Colours"),
            Style.NUMBERS: tr("Numbers"),
            Style.ARROWS: tr("Arrows"),
            Style.PINS: tr("Pins"),
        }[style]
        return PictureChip(self._window_style, self._themed(partial(_style_picture, style)), name)

    def _themed(self, draw: Callable[..., QPixmap]) -> Callable[[int, float], QPixmap]:
        return lambda side, ratio: draw(self._window_style.theme, side, ratio)

    def _fold(self) -> None:
        self._is_unfolded = not self._is_unfolded
        self._display_rarer_rules(self._editor.state.rules)

    def _choose_shape(self, index: int) -> None:
        self._shown = None  # A refused change must not stay on show.
        self._editor.edit(lambda state: state.with_shape(_SHAPES[index]))

    def _choose_style(self, index: int) -> None:
        style = _STYLES[index]
        self._set_look(style=style, names=(), first=int(style is Style.NUMBERS))

    def _offer_colours(self, state: int) -> None:
        menu = QMenu(self)
        tile = self._colour_tiles[state]
        menu.aboutToHide.connect(menu.deleteLater)
        for colour, name in COLOURS.items():
            look = Appearance(Style.COLOURS, (colour,)).fitted(Rules.row(1))
            picture = lamp_picture(
                0, 2, self._look.theme, self._window_style.em(1.5), 2, window_style
            )
            action = menu.addAction(QIcon(picture), say(name))
            action.triggered.connect(lambda _=False, colour=colour: self._colour(state, colour))
        menu.popup(tile.mapToGlobal(tile.rect().bottomLeft()))

    def _colour(self, state: int, colour: str) -> None:
        """A state that has this colour already takes the other one in exchange."""
        names = self._editor.state.fitted_appearance.names
        swap = {colour: names[state], names[state]: colour}
        self._set_look(names=tuple(swap.get(name, name) for name in names))

    def _set_look(self, **fields: object) -> None:
        appearance = replace(self._editor.state.appearance, **fields)  # type: ignore[arg-type]
        self._editor.edit(lambda state: replace(state, appearance=appearance))

    def _set(self, setting: Callable[..., Board], *values: object) -> None:
        self._shown = None  # A refused change must not stay on show.
        self._editor.edit(lambda state: state.changed(lambda board: setting(board, *values)))


def _title(text: str) -> QLabel:
    return label(text, "muted", centred=False, wrap=False)


def _state_tiles(window_style: WindowStyle, editor: EditorModel) -> list[PictureChip]:
    """One for each state that a lamp can have, drawn as the open puzzle draws it."""

    def draw(each: int, side: int, ratio: float) -> QPixmap:
        states = editor.state.rules.states
        appearance = editor.state.fitted_appearance
        return lamp_picture(
            min(each, states - 1), states, window_style.theme, side, ratio, appearance
        )

    return [PictureChip(window_style, partial(draw, each), "") for each in _EVERY_STATE]


def _reach(rules: Rules) -> str:
    return {
        Shape.PLUS: tr("its neighbours"),
        Shape.X: tr("its diagonal neighbours"),
        Shape.SQUARE: tr("all eight around it"),
        Shape.ROW_COLUMN: tr("its row and column"),
        Shape.KNIGHT: tr("a knight’s move away"),
        Shape.MERLIN: tr("as in Merlin"),
        Shape.MATRIX: tr("what you wire to it"),
    }[rules.shape]


@lru_cache(maxsize=12)
def _kind_picture(kind: Kind, theme: Theme, side: int, ratio: float) -> QPixmap:
    rules, pressed = {
        Kind.GRID: (Rules(4, 4), 5),
        Kind.ROW: (Rules.row(4), 0),
        Kind.RING: (Rules.ring(8), 0),
        Kind.HEX: (Rules.hexagon(2), 0),
        Kind.CUBE: (Rules.cube(1), 0),
        Kind.SWITCHES: (Rules.row(3).wired({"A": (0, 2), "B": ()}), 3),
    }[kind]
    return board_picture(Board(rules, rules.goal).press(pressed), theme, side, ratio)


@lru_cache(maxsize=12)
def _shape_picture(shape: Shape, theme: Theme, side: int, ratio: float) -> QPixmap:
    rules = Rules(5, 5, Shape.PLUS if shape is Shape.MATRIX else shape)
    dark = Board(rules, rules.goal)
    if shape is not Shape.MATRIX:
        return board_picture(dark.press(12), theme, side, ratio)
    picture = board_picture(dark, theme, side, ratio)
    with QPainter(picture) as painter:
        painter.drawPixmap(0, 0, icons.icon_picture("pencil", "#ffffff", side, ratio))
    return picture


@lru_cache(maxsize=12)
def _style_picture(style: Style, theme: Theme, side: int, ratio: float) -> QPixmap:
    if style in (Style.NUMBERS, Style.ARROWS):
        return lamp_picture(1, 4, theme, side, ratio, Appearance(style, first=1))
    board = {
        Style.LAMPS: Board(Rules(2, 2), (1, 0, 0, 1)),
        Style.COLOURS: Board(Rules(2, 2, states=4), (0, 1, 2, 3)),
        Style.PINS: Board(Rules.row(3, states=3), (0, 2, 1)),
    }[style]
    return board_picture(board, theme, side, ratio, appearance=Appearance(style))
