"""The form for a puzzle's rules, in Play's custom game and in Solve.

It shows the rules that it is given, and signals each change as a function of a board. What is on
offer, and what a change does, is decided in `core/editor/settings.py`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from lightsout_qt.board.thumbnails import board_picture, lamp_picture
from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.settings import GoalChoice, Kind, Option, Scope
from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import side_of
from lightsout_qt.core.puzzle.rules import STATES, Form, Goal, Rules, Shape
from lightsout_qt.core.puzzle.wiring import MAX_SWITCHES
from lightsout_qt.widgets.basics import StateButton, label
from lightsout_qt.widgets.command import Key
from lightsout_qt.widgets.form_grid import FormGrid, row_title
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.icons import icon_picture
from lightsout_qt.widgets.names import goal_name, layout_name, name_of_all, reach_name, shape_name
from lightsout_qt.widgets.segments import Segments
from lightsout_qt.widgets.theme import Theme
from lightsout_qt.widgets.window_style import WindowStyle

TILE = 1.9
"""The side of a choice's picture, in text heights."""
_LAYOUT_TILE = 2.3
_QUICK_SIZES = 7
"""So many sizes fit beside their box in the narrowest window."""
_KEYS_FOR_THE_BOARD = (Key.Undo, Key.Redo, Key.Copy, Key.Paste)


def show_checked(box: QCheckBox, checked: bool) -> None:
    """Set a check box without its asking for a change."""
    with QSignalBlocker(box):
        box.setChecked(checked)


class _SizeBox(QSpinBox):
    """A spin box that leaves Undo, Paste and drops to the window."""

    def __init__(self) -> None:
        super().__init__()
        self.setKeyboardTracking(False)
        self.setObjectName("size")
        self.lineEdit().setAcceptDrops(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and any(map(event.matches, _KEYS_FOR_THE_BOARD)):
            event.ignore()
            return False
        return super().event(event)


class _SizeRow(QWidget):
    """A bar of the usual sizes, which take one click, beside a box that takes any."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.title = row_title()
        self._quick = Segments([""] * _QUICK_SIZES, takes_focus=False)
        self._quick_sizes = range(0)
        self._box = _SizeBox()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self._quick, 3)
        row.addWidget(self._box, 1)
        self._quick.chosen.connect(lambda index: self.chosen.emit(self._quick_sizes[index]))
        self._box.valueChanged.connect(self.chosen)

    def display(self, name: str, size: int, sizes: range, least_quick: int = 1) -> None:
        self.title.setText(name)
        self._box.setAccessibleName(name)
        with QSignalBlocker(self._box):
            self._box.setRange(sizes.start, max(size, sizes[-1]))
            self._box.setValue(size)
        quick = range(max(sizes.start, least_quick), sizes.stop)[:_QUICK_SIZES]
        self._quick_sizes = quick
        for number, segment in zip(quick, self._quick.buttons, strict=False):
            segment.setText(str(number))
            segment.setAccessibleName(f"{name}: {number}")
        self._quick.offer(range(len(quick)))
        self._quick.show_choice(quick.index(size) if size in quick else None)


class GoalBar(Segments):
    """The goals: a lamp in each state, then "all the same", then one that is drawn."""

    goal_chosen = Signal(object)

    def __init__(self, window_style: WindowStyle, scope: Scope) -> None:
        texts: dict[GoalChoice, str] = {Goal.EQUAL: goal_name(Goal.EQUAL), None: tr("Drawn")}
        super().__init__([texts.get(goal, "") for goal in scope.goals], tr("Goal"))
        self._window_style = window_style
        self._scope = scope
        if None in scope.goals:
            self.buttons[scope.goals.index(None)].setAccessibleName(tr("Draw the goal"))
        self.chosen.connect(lambda index: self.goal_chosen.emit(scope.goals[index]))

    def display(self, rules: Rules, appearance: Appearance) -> None:
        goals = self._scope.goals
        offered = self._scope.goals_for(rules)
        self.offer([goals.index(goal) for goal in offered])
        for goal in offered:
            if isinstance(goal, int):
                lamp = state_tile(self._window_style, self, goal, rules.states, appearance)
                name = name_of_all(goal, rules.states, appearance)
                self.buttons[goals.index(goal)].show_picture(lamp, name)
        current = settings.goal_of(rules)
        self.show_choice(goals.index(current) if current in offered else None)


class RulesForm(QWidget):
    """A row for each setting of `scope` that applies. The rarer rules are folded away."""

    changed = Signal(object)
    """The player asks for a `settings.Change`."""
    goal_drawing_asked = Signal()
    own_wiring_asked = Signal()

    def __init__(
        self, window_style: WindowStyle, scope: Scope, look_rows: Sequence[QWidget] = ()
    ) -> None:
        """`look_rows` go below the states, each beside its accessible name if it has one."""
        super().__init__()
        self.window_style = window_style
        self._scope = scope
        self._shown: tuple[Rules, Appearance] | None = None
        self.is_unfolded = False
        self._kinds = list(scope.sizes)
        self._kind_bar = Segments([_kind_caption(kind) for kind in self._kinds], tr("Layout"))
        self._kind_bar.setProperty("captions", True)
        self._rows = _SizeRow()
        self._side = _SizeRow()
        self._switches = _SizeRow()
        self._state_bar = Segments([str(states) for states in STATES], tr("States"))
        for segment in self._state_bar.buttons:
            segment.setAccessibleName(f"{tr('States')}: {segment.text()}")
        self._goal_bar = GoalBar(window_style, scope)
        self._reach = label("", "muted", centred=False)
        self._shape_bar = Segments([""] * len(scope.shapes), tr("What a press flips"))
        self.more = StateButton("")
        self.more.setObjectName("link")
        self.more.setAccessibleName(tr("More rules"))
        self.links = QHBoxLayout()
        self._options = {option: _option_box(option) for option in scope.options}
        self.form = FormGrid(self)
        self._lay_out(look_rows)
        self._connect()

    def display(self, rules: Rules, appearance: Appearance = PLAIN) -> None:
        """Show these rules. `appearance` must be fitted to them."""
        self._shown = rules, appearance
        kind = settings.kind_of(rules)
        self._display_layout(rules, kind)
        self._state_bar.show_choice(STATES.index(rules.states))
        self._goal_bar.display(rules, appearance)
        self._display_shape(rules, kind)
        self._display_options(rules)

    def _lay_out(self, look_rows: Sequence[QWidget]) -> None:
        form = self.form
        form.add_row(self._kind_bar)
        for size in (self._rows, self._side, self._switches):
            form.add_row(size, size.title)
        for row in (self._state_bar, *look_rows, self._goal_bar):
            name = row.accessibleName()
            form.add_row(row, row_title(name) if name else None)
        form.add_row(self._reach)
        form.add_row(self._shape_bar)
        self.links.addWidget(self.more)
        self.links.addStretch()
        form.addLayout(self.links, form.rowCount(), 0, 1, 2)
        for box in self._options.values():
            form.add_row(box)

    def _connect(self) -> None:
        ask = self._ask
        self._kind_bar.chosen.connect(lambda index: ask(settings.with_kind, self._kinds[index]))
        self._rows.chosen.connect(partial(ask, settings.with_rows))
        self._side.chosen.connect(partial(ask, settings.with_side))
        self._switches.chosen.connect(partial(ask, settings.with_switch_count))
        self._state_bar.chosen.connect(lambda index: ask(settings.with_states, STATES[index]))
        self._goal_bar.goal_chosen.connect(self._choose_goal)
        self._shape_bar.chosen.connect(self._choose_shape)
        for option, box in self._options.items():
            box.toggled.connect(partial(ask, settings.with_option, option))
        self.more.activated.connect(self._toggle_fold)
        self.window_style.changed.connect(self._display_again)

    def _display_layout(self, rules: Rules, kind: Kind) -> None:
        side = self.window_style.em(_LAYOUT_TILE)
        for each, segment in zip(self._kinds, self._kind_bar.buttons, strict=True):
            picture = _kind_picture(each, self.window_style.theme, side, self.devicePixelRatioF())
            segment.show_picture(picture, _kind_name(each))
        self._kind_bar.show_choice(self._kinds.index(kind))
        sizes = self._scope.sizes
        least = settings.least_usual_size(kind)
        self._rows.display(tr("Rows"), rules.rows, sizes[Kind.GRID])
        self._side.display(_side_name(kind), side_of(rules), sizes[kind], least)
        switches = len(rules.switches)
        self._switches.display(tr("Switches"), switches, range(1, MAX_SWITCHES + 1), least_quick=2)
        self.form.show_row(self._rows, kind.has_rows)
        self.form.show_row(self._switches, switches > 0)

    def _display_shape(self, rules: Rules, kind: Kind) -> None:
        shapes = self._scope.shapes
        side = self.window_style.em(TILE)
        for shape, segment in zip(shapes, self._shape_bar.buttons, strict=True):
            picture = shape_picture(shape, self.window_style.theme, side, self.devicePixelRatioF())
            name = tr("My own wiring") if shape is Shape.MATRIX else shape_name(shape)
            segment.show_picture(picture, name)
        offered = self._scope.shapes_for(kind)
        self._shape_bar.offer([shapes.index(shape) for shape in offered])
        self._shape_bar.show_choice(shapes.index(rules.shape) if rules.shape in offered else None)
        self._reach.setText(tr("A press changes: {what}", what=reach_name(rules.shape)))
        for row in (self._reach, self._shape_bar):
            self.form.show_row(row, len(offered) > 1)

    def _display_options(self, rules: Rules) -> None:
        self.more.setText(f"{'▾' if self.is_unfolded else '▸'} {tr('More rules')}")
        self.more.show_checked(self.is_unfolded)
        values = self._scope.options_for(rules)
        for option, box in self._options.items():
            is_on = values.get(option, option.usual)
            show_checked(box, is_on)
            # An unusual rule stays in sight while the others are folded away.
            is_wanted = self.is_unfolded or is_on != option.usual
            self.form.show_row(box, option in values and is_wanted)

    def _display_again(self) -> None:
        if self._shown:
            self.display(*self._shown)

    def _toggle_fold(self) -> None:
        self.is_unfolded = not self.is_unfolded
        self._display_again()

    def _choose_goal(self, goal: GoalChoice) -> None:
        if goal is None:
            self.goal_drawing_asked.emit()
        else:
            self._ask(settings.with_goal, goal)

    def _choose_shape(self, index: int) -> None:
        shape = self._scope.shapes[index]
        if shape is Shape.MATRIX:
            self.own_wiring_asked.emit()
        else:
            self._ask(settings.with_shape, shape)

    def _ask(self, setting: Callable[..., Board], *values: object) -> None:
        self.changed.emit(lambda board: setting(board, *values))


def state_tile(
    window_style: WindowStyle, widget: QWidget, state: int, states: int, appearance: Appearance
) -> QPixmap:
    """A lamp in one state, as the picture of a choice in `widget`."""
    side = window_style.em(TILE)
    ratio = widget.devicePixelRatioF()
    return lamp_picture(state, states, window_style.theme, side, ratio, appearance)


def _option_box(option: Option) -> QCheckBox:
    texts = {
        Option.ITSELF: tr("Pressed light too"),
        Option.WRAP: tr("Edges wrap"),
        Option.BACKWARD: tr("Presses go both ways"),
        Option.STOPS: tr("Stop at the ends"),
        Option.LIT_ONLY: tr("Press only lights that are on"),
    }
    box = QCheckBox(texts[option])
    if option is Option.ITSELF:
        box.setToolTip(tr("The pressed light changes too"))
    return box


def _kind_name(kind: Kind) -> str:
    return tr("Switches and lights") if kind is Kind.SWITCHES else layout_name(Form(kind))


def _kind_caption(kind: Kind) -> str:
    """A name that is short enough to stand under a picture."""
    return {Kind.HEX: tr("Hex"), Kind.SWITCHES: tr("Switches")}.get(kind, _kind_name(kind))


def _side_name(kind: Kind) -> str:
    if kind.has_rows:
        return tr("Columns")
    return tr("Lights") if kind in (Kind.ROW, Kind.RING) else tr("Side")


@lru_cache(maxsize=len(Kind))
def _kind_picture(kind: Kind, theme: Theme, side: int, ratio: float) -> QPixmap:
    """A small board of this layout after one press."""
    rules, pressed = {
        Kind.GRID: (Rules(4, 4), 5),
        Kind.ROW: (Rules.row(4), 0),
        Kind.RING: (Rules.ring(8), 0),
        Kind.HEX: (Rules.hexagon(2), 0),
        Kind.CUBE: (Rules.cube(1), 0),
        Kind.SWITCHES: (Rules.row(3).wired({"A": (0, 2), "B": ()}), 3),
    }[kind]
    return board_picture(Board(rules, rules.goal).press(pressed), theme, side, ratio)


@lru_cache(maxsize=2 * len(Shape))
def shape_picture(shape: Shape, theme: Theme, side: int, ratio: float) -> QPixmap:
    """A board after a press on its centre, or a pencil for a wiring of one's own."""
    rules = Rules(5, 5, Shape.PLUS if shape is Shape.MATRIX else shape)
    dark = Board(rules, rules.goal)
    if shape is not Shape.MATRIX:
        return board_picture(dark.press(rules.size // 2), theme, side, ratio)
    picture = board_picture(dark, theme, side, ratio)
    with QPainter(picture) as painter:
        painter.drawPixmap(0, 0, icon_picture("pencil", "white", side, ratio))
    return picture
