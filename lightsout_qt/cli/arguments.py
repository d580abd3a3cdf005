"""The commands and flags of `lightsout`."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from lightsout_qt import __version__
from lightsout_qt.cli.terminal import masked
from lightsout_qt.core.formats.dashed_rows import protect_dashed_rows
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import STATES, Ends, Form, Only, Shape
from lightsout_qt.core.solver import DEFAULT_TIME_LIMIT

LEVELS = ("easy", "medium", "hard", "expert", "random")
"""The names of the levels, spelled out so that solving need not load the dealer."""

_SOLVE_EXAMPLES = """examples:
  lightsout solve 110/100/000
  lightsout solve screenshot.png --lit yellow
  lightsout solve board.txt --shape x --wrap
  lightsout solve 00000000 --layout ring --goal on
  lightsout solve - --preset three-states --json
  lightsout solve --game hypixel-panes ROG/BBY/GRO

A puzzle file can give any lights and switches:
  states: 4
  goal: equal
  lamps: 2 0 3 3
  press A: 1 2
  press B: 2 3 4

Exits with 0 when solved, 1 when there is no solution, 2 for bad input,
and 3 when it ran out of time or memory before it knew."""
_DEAL_EXAMPLES = """examples:
  lightsout deal --level hard
  lightsout deal --size 7x9 --minimum 20 --count 10 --seed 1 --json"""


class _Parser(argparse.ArgumentParser):
    """A parser whose errors are safe to print, though they quote the names of files."""

    def error(self, message: str) -> NoReturn:
        super().error(masked(message))


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options of a command line. Like argparse, it exits after help or an error."""
    parser = _Parser(
        prog="lightsout",
        description="Solve and deal Lights Out puzzles. To play, run lightsout-qt.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary, examples, add_flags in (
        ("solve", "find the shortest solution of a board", _SOLVE_EXAMPLES, _add_solve_flags),
        ("deal", "make puzzles whose shortest solution is known", _DEAL_EXAMPLES, _add_deal_flags),
    ):
        command = commands.add_parser(
            name,
            help=summary,
            description=summary.capitalize() + ".",
            epilog=examples,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        add_flags(command)
        command.add_argument("--json", action="store_true", help="print JSON, one object per line")
        _add_rule_flags(command)
    summary = "list the video games that solve --game knows"
    games = commands.add_parser("games", help=summary, description=summary.capitalize() + ".")
    games.add_argument("words", metavar="WORD", nargs="*", help="describe the games of this name")
    games.add_argument("--json", action="store_true", help="print JSON, one object per line")
    return parser.parse_args(protect_dashed_rows(arguments))


def _add_solve_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        help="a file, a picture, - for standard input, a puzzle code, a Flip ID, "
        "or rows such as 110/100/000",
    )
    parser.add_argument(
        "--game", metavar="ID", help="BOARD is from a game that `lightsout games` lists"
    )
    parser.add_argument(
        "--wiring",
        metavar="PRESSES",
        action="append",
        default=[],
        help='for a game that needs it: the lights that each switch changes, as in "A: 1 2; B: 3"',
    )
    parser.add_argument(
        "--order",
        metavar="SYMBOLS",
        type=_symbols,
        default=(),
        help="the symbols or colours of the states, from off, as in RGB or grey,red,blue",
    )
    parser.add_argument(
        "--lit",
        metavar="SYMBOL",
        help="the symbol that means on; in a picture, its colour, such as red or dark",
    )
    place = parser.add_mutually_exclusive_group()
    place.add_argument(
        "--corners",
        metavar="X,Y,X,Y,X,Y,X,Y",
        type=_corners,
        help="the board's outer corners in a picture, in pixels, clockwise from the top left",
    )
    place.add_argument(
        "--box", metavar="X,Y,W,H", type=_box, help="the same for a board that is upright"
    )
    parser.add_argument(
        "--size", metavar="ROWSxCOLUMNS", type=_size, help="the size of the board in a picture"
    )
    parser.add_argument("--hole", metavar="SYMBOL", help="the symbol that stands for a gap")
    parser.add_argument(
        "--read-as",
        metavar="ANSWER",
        action="append",
        default=[],
        choices=[answer.value for answer in Answer],
        help="settles a text that can be read in two ways; the question lists its answers",
    )
    parser.add_argument(
        "--method",
        choices=("shortest", "chase"),
        default="shortest",
        help="chase lists the presses of light chasing, in order (default: shortest)",
    )
    parser.add_argument(
        "--time-limit",
        metavar="S",
        type=_seconds,
        help=f"seconds to spend on proving a solution shortest (default: {DEFAULT_TIME_LIMIT:g})",
    )


def _add_deal_flags(parser: argparse.ArgumentParser) -> None:
    difficulty = parser.add_mutually_exclusive_group()
    difficulty.add_argument(
        "--level", type=str.lower, choices=LEVELS, help="how hard (default: random)"
    )
    difficulty.add_argument(
        "--minimum", metavar="K", type=_positive, help="the exact length of the shortest solution"
    )
    parser.add_argument(
        "--size",
        metavar="ROWSxCOLUMNS",
        type=_size,
        help="default: 5x5; or the length of a row or ring, or the side of a hex or cube",
    )
    parser.add_argument("--count", metavar="N", type=_positive, default=1, help="how many boards")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed deals the same boards")


def _add_rule_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("rules")
    rules.add_argument(
        "--preset",
        metavar="NAME",
        type=str.lower,
        choices=list(PRESETS),
        help="a well-known game: " + ", ".join(PRESETS),
    )
    rules.add_argument(
        "--layout",
        type=str.lower,
        choices=[form.value for form in Form],
        help="how the lights are arranged (default: grid)",
    )
    rules.add_argument(
        "--shape",
        type=str.lower,
        choices=[shape.value for shape in Shape if shape is not Shape.MATRIX],
        help="the lights that a press changes (default: plus)",
    )
    rules.add_argument("--wrap", action="store_true", help="join opposite edges")
    rules.add_argument("--no-self", action="store_true", help="a press changes only other lights")
    rules.add_argument(
        "--states", metavar="2..9", type=int, choices=STATES, help="states of a light (default: 2)"
    )
    rules.add_argument(
        "--goal", metavar="off|on|equal|ROWS", help="the position to reach (default: off)"
    )
    rules.add_argument("--backward", action="store_true", help="a press can be made in reverse too")
    rules.add_argument(
        "--ends",
        type=str.lower,
        choices=[ends.value for ends in Ends],
        help="stop refuses a press that would take a light past its limit (default: wrap)",
    )
    rules.add_argument(
        "--only",
        type=str.lower,
        choices=[only.value for only in Only],
        help="which lights may be pressed (default: any)",
    )


def _symbols(text: str) -> tuple[str, ...]:
    words = re.findall(r"[^\s,\ufe0f]+", text)
    symbols = tuple(words[0] if len(words) == 1 else words)
    if len(symbols) not in STATES or len(set(symbols)) < len(symbols):
        raise argparse.ArgumentTypeError(f"expected 2 to 9 different symbols, not {text!r}")
    return symbols


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
        if seconds >= 0:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected seconds, 0 or more, not {text!r}")


def _positive(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise argparse.ArgumentTypeError(f"expected a whole number, 1 or more, not {text!r}")
    return int(text)


def _box(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9]{1,6}(, ?[0-9]{1,6}){3}", text):
        raise argparse.ArgumentTypeError(f"expected pixels, such as 40,90,300,300, not {text!r}")
    return tuple(map(int, text.split(",")))


def _corners(text: str) -> tuple[tuple[int, int], ...]:
    # A corner may lie beyond the picture's edge, and so be negative.
    if not re.fullmatch(r"-?[0-9]{1,6}(, ?-?[0-9]{1,6}){7}", text):
        raise argparse.ArgumentTypeError(
            f"expected eight whole numbers, such as 40,90,340,90,360,390,20,390, not {text!r}"
        )
    numbers = [int(number) for number in text.split(",")]
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})(?: ?[xX×] ?([0-9]{1,9}))?", text)
    if match is None:
        raise argparse.ArgumentTypeError(f"expected rows and columns, such as 5x7, not {text!r}")
    return int(match[1]), int(match[2] or match[1])
