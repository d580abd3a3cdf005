"""From the rule flags to `Rules`."""

from argparse import Namespace
from dataclasses import replace

from lightsout_qt.board_files import load_argument
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape


def chosen_states(options: Namespace) -> int:
    states: int = options.states or (PRESETS[options.preset].states if options.preset else 2)
    return states


def apply_flags(options: Namespace, base: Rules) -> Rules:
    """`base` gives the size. A preset replaces the rest of it, and each flag overrides both."""
    if options.preset:
        preset = PRESETS[options.preset]
        if _size(preset) != _size(base):
            raise InputError(
                f"The {options.preset} preset is for {_size(preset)}, but the board is "
                f"{_size(base)}. Use --shape, --wrap, --states and --goal for other sizes."
            )
        base = preset
    shape = Shape(options.shape or base.shape)
    rules = replace(
        base,
        shape=shape,
        wrap=options.wrap or base.wrap,
        states=options.states or base.states,
        goal=() if options.goal is not None else base.goal,
        matrix=base.matrix if shape is Shape.MATRIX else (),
    )
    return rules if options.goal is None else replace(rules, goal=_goal(options, rules))


def _size(rules: Rules) -> str:
    return f"{rules.rows}×{rules.columns}"


def _goal(options: Namespace, rules: Rules) -> tuple[int, ...]:
    word = options.goal.lower()
    if word in ("off", "on"):
        return (int(word == "on"),) * rules.size
    # --lit is about the board. It applies to a goal only if that uses the same symbol.
    lit = getattr(options, "lit", None)
    digits_only = set(options.goal) <= set("012/")
    try:
        goal = load_argument(options.goal, lit=None if digits_only else lit, states=rules.states)
    except InputError as error:
        raise InputError("--goal takes off, on or rows. {error}", error=error) from None
    # A goal on one line has no shape of its own, and takes the board's.
    one_line = options.goal.isdigit() and goal.board.rules.size == rules.size
    if _size(goal.board.rules) != _size(rules) and not one_line:
        raise InputError(f"The goal is {_size(goal.board.rules)}, but the board is {_size(rules)}.")
    return goal.board.cells
