"""`lightsout games`: the known games, and what to enter for each."""

import json
from argparse import Namespace
from textwrap import fill

from lightsout_qt.cli.terminal import TEXT_WIDTH, Terminal
from lightsout_qt.core.games import Ask, KnownGame, Variant
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.files.known_games import find_game, search_games

NOT_FOUND = 1
_MOST_SIZES_LISTED = 20


def run(options: Namespace, output: Terminal, errors: Terminal) -> int:
    """List every game, or describe those that some words find."""
    words = " ".join(options.words)
    exact = find_game(words)
    games = [exact] if exact else search_games(words)
    id_width = max((len(game.id) for game in games), default=0)
    for game in games:
        if options.json:
            output.say(json.dumps(_as_json(game)))
        elif words:
            output.say(described(game), end="\n" if game is games[-1] else "\n\n")
        else:
            output.say(f"{game.id:<{id_width}}  {game.title}")
    if not games:
        errors.say("That game is not known. `lightsout games` lists those that are.")
    elif not words and not options.json:
        errors.say("\n`lightsout games ID` says what to enter for `lightsout solve --game ID`.")
    return 0 if games else NOT_FOUND


def described(game: KnownGame) -> str:
    """A game's sizes, states and sources, and how to enter its board."""
    variant = game.variants[0]
    lines = [
        f"{game.id}: {game.title}",
        what_to_enter(game),
        fill(f"Sizes: {_sizes(game)}", TEXT_WIDTH),
        *dict.fromkeys(f"States: {_states(each)}" for each in game.variants),
    ]
    if Ask.HOLES in game.asks or variant.board.rules.holes:
        lines.append("Write _ for a gap.")
    if Ask.GOAL in game.asks:
        lines.append("The goal is to make them all the same, unless --goal names a state.")
    if Ask.WIRING in game.asks:
        lines += wiring_help(variant.board.rules)
    else:
        lines.append(f"Example: lightsout solve --game {game.id} {_example(game)}")
    return "\n".join(
        [*lines, fill("Sources: " + "; ".join(game.sources), TEXT_WIDTH, break_on_hyphens=False)]
    )


def what_to_enter(game: KnownGame) -> str:
    """A game's instruction and its legend, as a paragraph."""
    return fill(f"{game.instruction} {game.legend or ''}", TEXT_WIDTH)


def _sizes(game: KnownGame) -> str:
    by_size = sorted(game.variants, key=lambda variant: variant.board.rules.size)
    if len(by_size) > _MOST_SIZES_LISTED:
        return f"{by_size[0].label} to {by_size[-1].label}"
    return "; ".join(str(variant.label) for variant in by_size)


def _states(variant: Variant) -> str:
    look = variant.appearance
    count = variant.board.rules.states
    if look.style is Style.LAMPS:
        return "0 or . for off, 1 or x for on"
    digits = f"{look.first} to {look.first + count - 1}"
    if look.style in (Style.NUMBERS, Style.PINS):
        return digits
    names = ", ".join(str(look.state_name(state, count)) for state in range(count))
    short = {Style.ARROWS: "; or arrows", Style.COLOURS: "; or their initials"}.get(look.style, "")
    return fill(f"{names.replace(' and ', '-')}{short}; or {digits} in that order", TEXT_WIDTH - 8)


def _example(game: KnownGame) -> str:
    """The arguments for a board with one press taken back from the goal."""
    variant = game.variants[0]
    board = variant.board.take_back(0)
    first = variant.appearance.first
    rows = ("".join(c if c == "_" else str(int(c) + first) for c in row) for row in board.rows())
    states = board.rules.states
    states_vary = any(each.board.rules.states != states for each in game.variants)
    flag = f" --states {states}" if states_vary else ""
    return f'"{"/".join(rows)}"{flag}'


def wiring_help(rules: Rules) -> list[str]:
    """Lines that say how to give --wiring for these switches."""
    names = [rules.switch_name(cell) for cell in rules.wiring.pressable]
    last = "back 3" if rules.states > 2 else "5"
    example = "; ".join([f"{names[0]}: 1 2", f"{names[1]}: 2 {last}", "..."])
    lines = [
        "For each switch, list the lights that it changes, numbered from 1 as you gave them:",
        f'  --wiring "{example}"',
    ]
    if rules.states > 2:
        lines.append("List a light twice for two steps, and after “back” for a step the other way.")
    return lines


def _as_json(game: KnownGame) -> dict[str, object]:
    return {
        "id": game.id,
        "title": str(game.title),
        "instruction": f"{game.instruction} {game.legend or ''}".strip(),
        "sizes": [str(variant.label) for variant in game.variants],
        "asks": sorted(game.asks),
        "sources": game.sources,
    }
