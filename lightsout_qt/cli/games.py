"""`lightsout games`, and the lamps of `lightsout solve --game`."""

import json
import re
from argparse import Namespace
from dataclasses import replace
from textwrap import fill

from lightsout_qt.cli.rule_flags import reading_hints
from lightsout_qt.cli.terminal import Terminal
from lightsout_qt.core.formats.errors import TooFewStates, UnclearReading
from lightsout_qt.core.formats.reader import read_lamps
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.text import printable, to_text
from lightsout_qt.core.games import Ask, KnownGame, Variant
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape, press_key
from lightsout_qt.files.known_games import find_game, search_games

NOT_FOUND = 1

_WIDTH = 88
_FIXED_BY_THE_GAME = ("preset", "shape", "wrap", "no_self", "backward", "ends", "only")


def run(options: Namespace, output: Terminal, errors: Terminal) -> int:
    """List every game, or describe those that some words find."""
    words = " ".join(options.words)
    exact = find_game(words)
    games = [exact] if exact else search_games(words)
    for game in games:
        if options.json:
            output.say(json.dumps(_as_json(game)))
        elif words:
            output.say(_described(game) + "\n" * (game is not games[-1]))
        else:
            output.say(f"{game.id:<{max(len(each.id) for each in games)}}  {game.title}")
    if not games:
        errors.say("No game has that name. `lightsout games` lists them all.")
    elif not words and not options.json:
        errors.say("\n`lightsout games ID` says what to enter for `lightsout solve --game ID`.")
    return 0 if games else NOT_FOUND


def read_game(source: str | bytes, options: Namespace, *, is_picture: bool) -> Reading:
    """The lamps of the command, under the rules of its game at the size that they fit."""
    game = _game_named(options.game)
    given = [flag for flag in _FIXED_BY_THE_GAME if getattr(options, flag)]
    given += [
        ask for ask in (Ask.GOAL, Ask.WIRING) if getattr(options, ask) and ask not in game.asks
    ]
    if given:
        raise InputError(
            f"{game.id} has its own rules, so leave out --{given[0].replace('_', '-')}."
        )
    variants = [
        variant
        for variant in game.variants
        if options.layout in (None, variant.board.rules.form)
        and options.states in (None, variant.board.rules.states)
    ]
    hints = reading_hints(options)
    if Ask.HOLES in game.asks:
        hints = replace(hints, hole=hints.hole or "_")
    picture_notes: tuple[Message, ...] = ()
    if is_picture and variants:
        from lightsout_qt.cli.picture import load_game_lamps  # Only this needs Qt.

        fullest = max(variants, key=lambda variant: variant.board.rules.states)
        source, picture_notes = load_game_lamps(source, options, fullest)
        hints = replace(hints, lit=None, order=())
    readings = []
    errors = []
    text = _with_flags(to_text(source), options) if variants else ""
    for variant in variants:
        try:
            looks = replace(hints, appearance=variant.appearance)
            readings.append((variant, read_lamps(text, variant.board.rules, looks)))
        except InputError as error:
            errors.append(error)
    fitting = [(v, reading) for v, reading in readings if _fits(reading.board.rules, v)]
    if not fitting:
        raise _misfit(game, errors, any_read=bool(readings))
    variant, reading = fitting[0]
    notes = [*picture_notes, *reading.notes]
    notes += (_other_reading(variant, other) for other, _ in fitting[1:2])
    rules = _rules(game, variant, reading.board.rules, has_goal=bool(re.search(r"goal\W*:", text)))
    if reading.has_rules and not game.asks:
        notes.append(Message("The rules are those of the game, whatever the text says."))
    states = dict(zip(reading.board.rules.frame.lamps, reading.board.cells, strict=True))
    board = Board(rules, tuple(states[place] for place in rules.frame.lamps))
    look = variant.appearance
    return Reading(
        board, tuple(notes), True, str(game.title), counts_from=look.first, appearance=look
    )


def _game_named(id: str) -> KnownGame:
    if game := find_game(id):
        return game
    close = [game.id for game in search_games(id) if id.strip()][:4]
    hint = f"Did you mean {' or '.join(close)}?" if close else "`lightsout games` lists them."
    raise InputError("No game has the ID “{id}”. {hint}", id=printable(id), hint=hint)


def _with_flags(text: str, options: Namespace) -> str:
    """The text as a puzzle file, with a line for the goal and for each switch."""
    presses = [each.strip() for flag in options.wiring for each in re.split("[;\n]", flag)]
    lines = [f"goal: {options.goal}"] if options.goal else []
    for press in filter(None, presses):
        if ":" not in press:
            raise InputError("--wiring takes a switch, a colon and its lamps, as in “1: 1 2”.")
        lines.append("press " + press.removeprefix("press "))
    key = "" if not lines or re.search(r"(?im)^\s*lamps\s*:", text) else "lamps: "
    return "\n".join([key + text.strip("\r\n"), *lines])


def _fits(read: Rules, variant: Variant) -> bool:
    rules = variant.board.rules
    return (read.frame.places, read.states) == (rules.frame.places, rules.states)


def _misfit(game: KnownGame, errors: list[InputError], *, any_read: bool) -> InputError:
    """Why the lamps fit none of the game's sizes."""
    cause = errors[-1] if errors and not any_read else "These lamps do not fit the game."
    if isinstance(cause, UnclearReading) and not isinstance(cause, TooFewStates):
        return cause
    return InputError("{cause}\n\n{game}", cause=cause, game=_described(game))


def _other_reading(chosen: Variant, other: Variant) -> Message:
    ours = chosen.board.rules
    theirs = other.board.rules
    flag = f"--layout {theirs.form}" if ours.form != theirs.form else f"--states {theirs.states}"
    return Message(
        "This was read as “{ours}”. For “{theirs}”, add {flag}.",
        ours=chosen.label,
        theirs=other.label,
        flag=flag,
    )


def _rules(game: KnownGame, variant: Variant, read: Rules, *, has_goal: bool) -> Rules:
    """The game's rules, with the parts that it asks for taken from those that were read."""
    rules = variant.board.rules
    if Ask.HOLES in game.asks:
        goal = [rules.goal[rules.frame.lamp_at[place]] for place in read.frame.lamps]
        rules = replace(rules, holes=read.holes, goal=tuple(goal))
    elif not set(read.holes) <= set(rules.holes):
        raise InputError("In this game no lamp is missing there.")
    if Ask.GOAL in game.asks and has_goal:
        rules = replace(rules, goal=read.goal, equal=read.equal)
    if Ask.WIRING not in game.asks:
        return rules
    needed = len(rules.wiring.pressable)
    wired = read.shape is Shape.MATRIX
    if not wired or len(read.wiring.pressable) < needed:
        raise InputError(
            "This game needs the wiring of {count} switches, and has {given}.\n\n{how}",
            count=needed,
            given=len(read.wiring.pressable) if wired else "none",
            how="\n".join([fill(str(game.instruction), _WIDTH), *_wiring_help(rules)]),
        )
    plates = variant.appearance.style is Style.PINS
    if plates and read.switches:
        raise InputError(
            "Name each plate by its number, 1 to {count}, and not “{name}”.",
            count=rules.size,
            name=read.switches[0],
        )
    presses: dict[int | str, dict[int, int]] = {}
    for cell in read.wiring.pressable:
        # A plate moves its own pin, whether or not that is listed with its links.
        own = {cell: 1} if plates else {}
        presses[press_key(read, cell)] = own | read.steps(cell)
    return rules.with_steps(presses)


def _described(game: KnownGame) -> str:
    variant = game.variants[0]
    lines = [
        f"{game.id}: {game.title}",
        fill(str(game.instruction), _WIDTH),
        fill("Sizes: " + "; ".join(str(each.label) for each in game.variants), _WIDTH),
        *dict.fromkeys(f"States: {_states(each)}" for each in game.variants),
    ]
    if Ask.HOLES in game.asks or variant.board.rules.holes:
        lines.append("Write _ for a missing lamp.")
    if Ask.GOAL in game.asks:
        lines.append("They all end alike, unless --goal names a state.")
    if Ask.WIRING in game.asks:
        lines += _wiring_help(variant.board.rules)
    else:
        lines.append(f'Example: lightsout solve --game {game.id} "{_example(variant)}"')
    return "\n".join(
        [*lines, fill("Sources: " + "; ".join(game.sources), _WIDTH, break_on_hyphens=False)]
    )


def _states(variant: Variant) -> str:
    look = variant.appearance
    count = variant.board.rules.states
    if look.style is Style.LAMPS:
        return "0 or . for off, 1 or x for lit"
    digits = f"{look.first} to {look.first + count - 1}"
    if look.style in (Style.NUMBERS, Style.PINS):
        return digits
    names = ", ".join(str(look.state_name(state, count)) for state in range(count))
    short = {Style.ARROWS: "; or arrows", Style.COLOURS: "; or their initials"}.get(look.style, "")
    return fill(f"{names.replace(' and ', '-')}{short}; or {digits} in that order", _WIDTH - 8)


def _example(variant: Variant) -> str:
    """A board with one press taken back from the goal."""
    board = variant.board.take_back(0)
    first = variant.appearance.first
    rows = ("".join(c if c == "_" else str(int(c) + first) for c in row) for row in board.rows())
    return "/".join(rows)


def _wiring_help(rules: Rules) -> list[str]:
    names = [rules.switch_name(cell) for cell in rules.wiring.pressable]
    last = "back 3" if rules.states > 2 else "5"
    example = "; ".join([f"{names[0]}: 1 2", f"{names[1]}: 2 {last}", "..."])
    return [
        "For each switch, list the lamps that it moves, numbered from 1 as you gave them:",
        f'  --wiring "{example}"',
        *["List a lamp twice for two steps, and after “back” for a step the other way."]
        * (rules.states > 2),
    ]


def _as_json(game: KnownGame) -> dict[str, object]:
    return {
        "id": game.id,
        "title": str(game.title),
        "instruction": str(game.instruction),
        "sizes": [str(variant.label) for variant in game.variants],
        "asks": sorted(game.asks),
        "sources": game.sources,
    }
