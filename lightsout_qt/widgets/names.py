"""What the player reads for levels, games, scores and cells."""

from lightsout_qt.core.puzzle.appearance import PLAIN, Appearance, Style
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Form, Goal, Only, Rules, Shape
from lightsout_qt.widgets.i18n import in_sentence, say, tr, tr_count


def preset_texts() -> dict[str, tuple[str, str]]:
    """The name of each preset, and a line that explains it."""
    return {
        "classic": (tr("Classic"), tr("5×5. A press flips a plus shape.")),
        "mini": (tr("Mini"), tr("4×4. Opposite edges are neighbours.")),
        "deluxe": (tr("Deluxe"), tr("6×6. Every board can be solved.")),
        "deluxe-x": (tr("Deluxe X"), tr("6×6. A press flips an X.")),
        "three-states": (tr("Three states"), tr("Lights go yellow, pink, then off.")),
        "knight": (
            tr("Knight"),
            tr("Flips lights a chess knight’s move away. Switch them all on."),
        ),
        "merlin": (
            tr("Merlin"),
            tr("Corners, edges and centre flip differently. Switch on all but the centre."),
        ),
        "hexagon": (tr("Hexagon"), tr("A press flips a light and the six around it.")),
        "cube": (tr("Cube"), tr("Six faces, in two views. A press reaches over the edges.")),
        "four-colours": (tr("Four colours"), tr("Lights go yellow, pink, green, then off.")),
        "lit-only": (tr("Lit only"), tr("5×5. Only a light that is on can be pressed.")),
    }


def shape_name(shape: Shape) -> str:
    """The name of what a press flips."""
    return {
        Shape.PLUS: tr("Plus"),
        Shape.X: tr("X"),
        Shape.SQUARE: tr("Square"),
        Shape.KNIGHT: tr("Knight"),
        Shape.MERLIN: tr("Merlin"),
        Shape.MATRIX: tr("Irregular"),
        Shape.ROW_COLUMN: tr("Row and column"),
    }[shape]


def layout_name(form: Form) -> str:
    return {
        Form.GRID: tr("Grid"),
        Form.ROW: tr("Row"),
        Form.RING: tr("Circle"),
        Form.HEX: tr("Hexagon"),
        Form.CUBE: tr("Cube"),
    }[form]


def goal_name(goal: Goal) -> str:
    return {Goal.OFF: tr("All off"), Goal.ON: tr("All on"), Goal.EQUAL: tr("All the same")}[goal]


def name_of_all(state: int, states: int, appearance: Appearance) -> str:
    """The name of the goal that has every lamp in this state."""
    if appearance.style is Style.LAMPS and states == 2:
        return goal_name(Goal.ON if state else Goal.OFF)
    return tr("All: {state}", state=state_name(state, states, appearance))


def reach_name(shape: Shape) -> str:
    """What a press changes, in words."""
    return {
        Shape.PLUS: tr("its neighbours"),
        Shape.X: tr("its diagonal neighbours"),
        Shape.SQUARE: tr("all eight around it"),
        Shape.ROW_COLUMN: tr("its row and column"),
        Shape.KNIGHT: tr("a knight’s move away"),
        Shape.MERLIN: tr("as in Merlin"),
        Shape.MATRIX: tr("what you wire to it"),
    }[shape]


def states_in_words(states: int) -> str:
    return tr_count("%n state", "%n states", states)


def game_name(rules: Rules) -> str:
    """A preset's name, or else a short list of the rules."""
    for key, preset in PRESETS.items():
        if preset == rules:
            return preset_texts()[key][0]
    parts = [_board_name(rules)]
    if rules.wrap:
        parts.append(tr("edges joined"))
    if not rules.itself:
        parts.append(tr("neighbours only"))
    if rules.only is Only.LIT:
        parts.append(in_sentence(tr("Lit only")))
    if rules.states > 2:
        parts.append(_states_spelt_out(rules.states))
    if rules.named_goal in (Goal.ON, Goal.EQUAL):
        parts.append(in_sentence(goal_name(rules.named_goal)))
    return ", ".join(parts)


def _states_spelt_out(states: int) -> str:
    """The number of states in words, since a figure would run into the size before it."""
    return {
        3: tr("three states"),
        4: tr("four states"),
        5: tr("five states"),
        6: tr("six states"),
        7: tr("seven states"),
        8: tr("eight states"),
        9: tr("nine states"),
    }[states]


def _board_name(rules: Rules) -> str:
    if rules.switches:
        return tr("Switches and lights")
    if rules.form is Form.CUBE:
        return tr("{side}×{side} Cube", side=rules.frame.face_side)
    name = {
        Form.ROW: tr("Row of {count}", count=rules.size),
        Form.RING: tr("Circle of {count}", count=rules.size),
        Form.HEX: tr("Hexagon of {count}", count=rules.size),
    }.get(rules.form)
    if not name:
        return f"{rules.rows}×{rules.columns} {shape_name(rules.shape)}"
    if rules.shape in (Shape.PLUS, Shape.MATRIX):
        return name
    return f"{name}, {shape_name(rules.shape)}"


def goal_sentence(rules: Rules) -> str:
    """What the player has to do to win."""
    goal = rules.named_goal
    if goal is Goal.EQUAL:
        return tr("Make all the lights the same colour.")
    if goal is None or (goal is Goal.ON and rules.states > 2):
        if rules.switches:
            return tr("Press switches until the lights match the goal.")
        return tr("Press lights until the board matches the goal.")
    if goal is Goal.OFF:
        if rules.switches:
            return tr("Press switches until all the lights are off.")
        return tr("Press lights to switch them all off.")
    if rules.switches:
        return tr("Press switches until all the lights are on.")
    return tr("Press lights to switch them all on.")


def stars_in_words(stars: int) -> str:
    return tr_count("%n star of 3", "%n stars of 3", stars)


def cell_name(rules: Rules, cell: int, appearance: Appearance = PLAIN) -> str:
    """A cell's name, such as "Row 2, column 3", "Plate 4" or "Switch A"."""
    return say(appearance.fitted(rules).layout(rules).name(cell))


def cell_in_sentence(rules: Rules, cell: int, appearance: Appearance = PLAIN) -> str:
    """A cell's name in mid-sentence. In every language it starts with a common noun."""
    return in_sentence(cell_name(rules, cell, appearance))


def state_name(state: int, states: int, appearance: Appearance = PLAIN) -> str:
    """A state's name, such as "on", "red" or "hole 4"."""
    return say(appearance.with_states(states).state_name(state, states))


def link_name(link: int) -> str:
    """The word for what `Rules.link` gives."""
    return {1: tr("With"), -1: tr("Against"), 0: tr("No link")}[link]


def backward_tip(appearance: Appearance) -> str:
    """How to make a press in reverse, or to move a plate either way."""
    if appearance.style is Style.PINS:
        return tr("To move a pin left or right, click on that side of it or use the arrow keys.")
    return tr("To press in reverse, right-click, touch and hold, or use Shift+Space.")
