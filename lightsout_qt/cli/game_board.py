"""The board of `lightsout solve --game`: the player's lamps, under the rules of a known game."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lightsout_qt.cli.games import described, what_to_enter, wiring_help
from lightsout_qt.cli.rule_flags import reading_hints, unclear_goal
from lightsout_qt.cli.solved_rules import RULE_KEYS
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.cli.wiring_flag import Presses, add_wiring
from lightsout_qt.core.formats.errors import TooFewStates, UnclearReading, blaming
from lightsout_qt.core.formats.reader import read_lamps
from lightsout_qt.core.formats.results import Answer, Hints, Reading
from lightsout_qt.core.formats.text import printable, to_text
from lightsout_qt.core.games import Ask, KnownGame, Variant
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.fitting import Holes, fit_lamps
from lightsout_qt.core.puzzle.rules import Goal, Rules, Shape, press_key
from lightsout_qt.files.known_games import find_game, search_games

_FIXED_BY_THE_GAME = ("preset", "shape", "wrap", "no_self", "backward", "ends", "only")
_MOST_SUGGESTED = 4


def read_game(
    source: str | bytes, options: Namespace, errors: Terminal, *, is_picture: bool
) -> Reading:
    """The lamps of the command, under the rules of its game at the size that they fit."""
    game = _game_named(options.game)
    _refuse_fixed_flags(game, options)
    variants = [
        variant
        for variant in game.variants
        if options.layout in (None, variant.board.rules.form)
        and options.states in (None, variant.board.rules.states)
    ]
    if is_picture and variants:
        from lightsout_qt.cli.picture import GamePicture  # Only this needs Qt.

        fitting = _fitting(game, variants, GamePicture(source, options, errors, variants).lamps_of)
    else:
        text = to_text(source) if variants else ""
        fitting = _fitting(game, variants, partial(_typed_lamps, text, options, game))
    variant, reading = fitting[0]
    notes = list(reading.notes)
    if len(fitting) > 1:
        notes.append(_other_reading(variant, fitting[1][0]))
    if game.legend:
        notes.append(game.legend)
    if reading.has_rules and game.asks <= {Ask.GOAL}:
        notes.append(Message("The rules are those of the game, whatever the text says."))

    holes = Holes.OF_LAMPS if Ask.HOLES in game.asks else Holes.OF_RULES
    board = fit_lamps(reading.board, variant.board.rules, holes)
    rules = board.rules
    if options.goal:
        rules = rules.with_goal(_flagged_goal(options, variant, reading.counts_from))
    elif Ask.GOAL in game.asks and "goal" in reading.given:
        rules = replace(rules, goal=reading.board.rules.goal, equal=reading.board.rules.equal)
    if Ask.WIRING in game.asks:
        presses = add_wiring(_presses_of(reading.board.rules), options.wiring, rules.size)
        rules = rules.with_steps(_checked_wiring(game, variant, presses))
    look = variant.appearance
    return Reading(
        Board(rules, board.cells),
        tuple(notes),
        has_rules=True,
        name=str(game.title),
        counts_from=look.first,
        appearance=look,
        given=frozenset(RULE_KEYS),
        unread=reading.unread,
    )


def _game_named(id: str) -> KnownGame:
    if game := find_game(id):
        return game
    close = [game.id for game in search_games(id) if id.strip()][:_MOST_SUGGESTED]
    hint = f"Did you mean {' or '.join(close)}?" if close else "`lightsout games` lists them."
    raise InputError("The game “{id}” is not known. {hint}", id=printable(id), hint=hint)


def _refuse_fixed_flags(game: KnownGame, options: Namespace) -> None:
    not_asked = [ask for ask in (Ask.GOAL, Ask.WIRING) if ask not in game.asks]
    for name in (*_FIXED_BY_THE_GAME, *not_asked):
        if getattr(options, name):
            flag = name.replace("_", "-")
            raise InputError(f"{game.id} has its own rules, so leave out --{flag}.")


def _typed_lamps(text: str, options: Namespace, game: KnownGame, variant: Variant) -> Reading:
    hints = replace(reading_hints(options), appearance=variant.appearance)
    if Ask.HOLES in game.asks:
        hints = replace(hints, hole=hints.hole or "_")
    return read_lamps(text, variant.board.rules, hints)


def _fitting(
    game: KnownGame, variants: list[Variant], lamps_of: Callable[[Variant], Reading]
) -> list[tuple[Variant, Reading]]:
    """The sizes that the lamps fit, at least one, each with the lamps as it reads them."""
    fitting = []
    errors = []
    for variant in variants:
        try:
            reading = lamps_of(variant)
        except InputError as error:
            errors.append(error)
            continue
        if reading.board.rules.frame.places == variant.board.rules.frame.places:
            fitting.append((variant, reading))
    if fitting:
        return fitting
    unreadable = errors and len(errors) == len(variants)
    cause = errors[-1] if unreadable else "This board does not fit the game."
    if isinstance(cause, UnclearReading) and not isinstance(cause, TooFewStates):
        raise cause
    raise InputError("{cause}\n\n{game}", cause=cause, game=described(game))


def _other_reading(chosen: Variant, other: Variant) -> Message:
    """A note on a second layout that the lamps fit. Two sizes of one layout raise a question."""
    ours = chosen.board.rules
    theirs = other.board.rules
    if ours.form != theirs.form:
        return Message(
            "This was read as “{ours}”. For “{theirs}”, add {flag}.",
            ours=chosen.label,
            theirs=other.label,
            flag=f"--layout {theirs.form}",
        )
    if ours.states != theirs.states:
        remedy = f"Add --states {ours.states} or --states {theirs.states}."
    else:
        remedy = "Write / between the rows."
    raise InputError(f"Is this “{chosen.label}” or “{other.label}”? {remedy}")


def _flagged_goal(options: Namespace, variant: Variant, counts_from: int) -> Goal | tuple[int, ...]:
    """What --goal says, in the game's own symbols: a name, one state for all, or one for each."""
    text = options.goal
    if text.lower() in list(Goal):
        return Goal(text.lower())
    rules = variant.board.rules
    counting = Answer.FROM_1 if counts_from else Answer.FROM_0
    hints = Hints(answers=frozenset([counting]), order=options.order, appearance=variant.appearance)
    with blaming(Message("The goal")):
        try:
            goal = read_lamps(text, rules, hints).board
        except UnclearReading as question:
            raise unclear_goal(question) from None
        return goal.cells * rules.size if len(goal.cells) == 1 else fit_lamps(goal, rules).cells


def _presses_of(rules: Rules) -> Presses:
    """The wiring that came with the lamps, in a puzzle file or a code."""
    if rules.shape is not Shape.MATRIX:
        return {}
    return {press_key(rules, cell): rules.steps(cell) for cell in rules.wiring.pressable}


def _checked_wiring(game: KnownGame, variant: Variant, presses: Presses) -> Presses:
    """The player's wiring as the game means it. Raises `InputError` if some of it is missing."""
    rules = variant.board.rules
    needed = len(rules.wiring.pressable)
    if len(presses) < needed:
        raise InputError(
            "This game needs the wiring of {count} switches, and has {given}.\n\n{how}",
            count=needed,
            given=len(presses) or "none",
            how="\n".join([what_to_enter(game), *wiring_help(rules)]),
        )
    if variant.appearance.style is not Style.PINS:
        return presses
    plates: Presses = {}
    for plate, links in presses.items():
        if isinstance(plate, str):
            raise InputError(
                "Name each plate by its number, 1 to {count}, and not “{name}”.",
                count=rules.size,
                name=plate,
            )
        # A plate moves its own pin, whether or not that is listed with its links.
        plates[plate] = {plate: 1} | links
    return plates
