"""From the flags to `Rules` and to the reader's hints, and from its questions back to flags."""

import re
from argparse import Namespace
from dataclasses import replace

from lightsout_qt.cli.solved_rules import RULE_KEYS
from lightsout_qt.core.formats.errors import (
    TooFewStates,
    UnclearOrder,
    UnclearReading,
    UnclearSymbols,
)
from lightsout_qt.core.formats.reader import only
from lightsout_qt.core.formats.results import Answer, Hints
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.fitting import Holes, fit_lamps, size_in_words
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Ends, Form, Goal, Only, Rules, Shape, reshaped
from lightsout_qt.files.boards import load_boards


def chosen_layout(options: Namespace) -> Form | None:
    """The layout that a flag or the preset asks for, if any."""
    if options.layout:
        return Form(options.layout)
    form = PRESETS[options.preset].form if options.preset else Form.GRID
    return None if form is Form.GRID else form


def reading_hints(options: Namespace) -> Hints:
    """What the flags tell the reader of boards."""
    goal = options.goal or ""
    return Hints(
        lit=options.lit,
        hole=options.hole,
        states=options.states or (PRESETS[options.preset].states if options.preset else None),
        layout=chosen_layout(options),
        answers=frozenset(map(Answer, options.read_as)),
        guess_states=False,
        order=options.order,
        ends=Ends(options.ends) if options.ends else None,
        goal_digits=re.sub(r"\D", "", goal) if re.fullmatch(r"[0-9\s,;/_]*", goal) else "",
    )


def flagged_keys(options: Namespace) -> set[str]:
    """The keys of a puzzle file that the flags of `solve` give."""
    if options.preset:
        return set(RULE_KEYS)
    flags = vars(options) | {"self": options.no_self, "states": options.states or options.order}
    return {key for key in RULE_KEYS if flags[key]}


def apply_flags(options: Namespace, base: Rules, counts_from: int = 0) -> Rules:
    """The rules that the flags ask for.

    `base` gives the lamps. A preset replaces the rest of it, and each flag overrides both.
    """
    if options.preset:
        base = _with_preset(options.preset, base)
    if options.layout and options.layout != base.form:
        if base.rows > 1 or options.layout in (Form.HEX, Form.CUBE):
            raise InputError(f"This is {size_in_words(base)}, so --layout cannot change it.")
        base = replace(base, form=Form(options.layout))
    if options.shape:
        base = reshaped(base, Shape(options.shape))
    if options.no_self and base.shape is Shape.MATRIX:
        raise InputError("--no-self needs a shape, but this puzzle lists what each press changes.")
    rules = replace(
        base,
        wrap=options.wrap or base.wrap,
        states=options.states or base.states,
        itself=base.itself and not options.no_self,
        goal=() if options.goal is not None else base.goal,
        backward=options.backward or base.backward,
        only=Only(options.only or base.only),
    )
    if options.ends:
        rules = rules.with_ends(options.ends)
    return rules if options.goal is None else rules.with_goal(_goal(options, rules, counts_from))


def _with_preset(name: str, base: Rules) -> Rules:
    try:
        return fit_lamps(Board(base, (0,) * base.size), PRESETS[name], Holes.OF_LAMPS).rules
    except InputError:
        raise InputError(
            f"The {name} preset is for {size_in_words(PRESETS[name])}, but the board is "
            f"{size_in_words(base)}. Use --shape, --wrap, --states and --goal for other sizes."
        ) from None


def _goal(options: Namespace, rules: Rules, counts_from: int) -> Goal | tuple[int, ...]:
    """What --goal says: a name, a state for all the lamps, or a state for each."""
    text = options.goal
    if text.lower() in list(Goal):
        return Goal(text.lower())
    # A goal on one line has no shape of its own, and takes the board's.
    order = getattr(options, "order", ())
    if text in order:
        return (order.index(text),) * rules.size
    one_line = text.replace(" ", "").replace(",", "").isdigit()
    hints = Hints(
        # --lit is about the board. It applies to a goal only if that uses the same symbol.
        lit=None if one_line or set(text) <= set("0123456789/_") else getattr(options, "lit", None),
        hole=getattr(options, "hole", None) or ("_" if rules.holes else None),
        states=rules.states,
        layout=None if one_line or rules.form is Form.GRID else rules.form,
        answers=frozenset([Answer.FROM_1 if counts_from else Answer.FROM_0]),
        order=order,
    )
    if one_line and rules.form in (Form.ROW, Form.RING):
        hints = replace(hints, layout=Form.ROW)
    try:
        goal = only(load_boards(text, hints)).board
    except UnclearReading as question:
        raise unclear_goal(question) from None
    except InputError as error:
        raise InputError("--goal takes off, on, equal or rows. {error}", error=error) from None
    if goal.rules.frame.lamps == rules.frame.lamps or (one_line and len(goal.cells) == rules.size):
        return goal.cells
    if one_line and len(goal.cells) == 1:
        return goal.cells * rules.size
    if goal.rules.frame.places == rules.frame.places:
        raise InputError("The goal must have the same gaps as the board.")
    raise InputError(
        f"The goal is {size_in_words(goal.rules)}, but the board is {size_in_words(rules)}."
    )


def unclear_goal(question: UnclearReading) -> InputError:
    """The refusal of a --goal that raised a question, since flags answer those on the board."""
    return InputError(
        "--goal takes off, on, equal or rows. {question}\nWrite the goal's states as digits.",
        question=question,
    )


def advice(error: UnclearReading, options: Namespace) -> str:
    """The flags that would settle the reader's question."""
    if isinstance(error, UnclearSymbols):
        choices = " or ".join(f'--lit="{symbol}"' for symbol in error.symbols)
        if len(error.symbols) == 1:
            return f" Add {choices}, or --lit with another symbol if all are off."
        return f" Add {choices}."
    if isinstance(error, TooFewStates):
        choices = " or ".join(f"--states {choice.hints.states}" for choice in error.choices)
        return f" For a game with more, add {choices}."
    if isinstance(error, UnclearOrder):
        return f' For example, add --order="{error.message.values["symbols"]}".'
    answers = [
        f"\n  --read-as {answer:<14}{choice.label}"
        for choice in error.choices
        for answer in choice.hints.answers
        if answer not in options.read_as
    ]
    return ("\nAdd one of:" if len(answers) > 1 else "\nTo go on, add:") + "".join(answers)
