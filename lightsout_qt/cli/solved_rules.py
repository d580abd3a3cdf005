"""Which rules an answer is for, and which of them were only assumed."""

from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.rules import Ends, Form, Goal, Only, Shape

RULE_KEYS = ("states", "goal", "layout", "shape", "wrap", "self", "backward", "ends", "only")
"""The keys of a puzzle file that can change the answer."""
_REPLACED_BY_WIRING = ("shape", "wrap", "self")


def assumed_keys(reading: Reading) -> list[str]:
    """The rules that nothing gave."""
    replaced = _REPLACED_BY_WIRING if reading.board.rules.shape is Shape.MATRIX else ()
    return [key for key in RULE_KEYS if key not in reading.given and key not in replaced]


def rules_line(reading: Reading) -> str:
    """The rules and the goal in one line: first those that were given, then the others."""
    assumed = assumed_keys(reading)
    phrases = _phrases(reading)
    groups = {
        "given": [phrase for key, phrase in phrases.items() if key not in assumed],
        "assumed": [phrase for key, phrase in phrases.items() if key in assumed],
    }
    return " ".join(f"Rules {how}: {', '.join(group)}." for how, group in groups.items() if group)


def _phrases(reading: Reading) -> dict[str, str]:
    """Words for each key. The rare rules are named only where they apply."""
    rules = reading.board.rules
    is_grid = rules.form is Form.GRID
    is_wired = rules.shape is Shape.MATRIX
    phrases = {
        "layout": f"{rules.rows}×{rules.columns} grid" if is_grid else f"{rules.form} layout",
        "shape": "own wiring" if is_wired else f"{rules.shape} shape",
    }
    if is_grid and not is_wired:
        phrases["wrap"] = "wrapping" if rules.wrap else "no wrapping"
    if not rules.itself:
        phrases["self"] = "the pressed light does not change"
    phrases["states"] = f"{rules.states} states"
    if rules.backward:
        phrases["backward"] = "presses in reverse too"
    if rules.ends is Ends.STOP:
        phrases["ends"] = "states stop at their limits"
    if rules.only is Only.LIT:
        phrases["only"] = "only lights that are on can be pressed"
    phrases["goal"] = f"goal {_goal_in_words(reading)}"
    return phrases


def _goal_in_words(reading: Reading) -> str:
    rules = reading.board.rules
    if rules.equal:
        return "all the same"
    if reading.appearance.style is Style.LAMPS:
        if rules.named_goal is Goal.OFF:
            return "all off"
        if rules.named_goal is Goal.ON and rules.states == 2:
            return "all on"
    return "as drawn"
