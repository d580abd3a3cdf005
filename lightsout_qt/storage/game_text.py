"""A half-played game as one line of words. `docs/stored-data.md` lists them."""

from collections.abc import Iterable

from lightsout_qt.core.formats.codes import decode, encode
from lightsout_qt.core.modes.game import Game
from lightsout_qt.core.modes.registry import MODES
from lightsout_qt.core.modes.tables import either, number, require
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.memo import Memo
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve

_WORDS = 11
_NOT_BEGUN = " unaided untouched - - -"
_LONGEST_TO_CHECK = 2000
_LAST_CODES: Memo[dict[tuple[int, ...], str]] = Memo()


def game_text(game: Game) -> str:
    words = (
        game.mode.kind,
        game.mode.detail,
        _code(game.start),
        str(game.minimum),
        "proven" if game.proven else "unproven",
        "helped" if game.helped else "unaided",
        "touched" if game.touched else "untouched",
        _joined(game.presses),
        _joined(game.undone),
        _joined(sorted(game.pencil)),
        str(game.milliseconds) if game.timed else "-",
    )
    return " ".join(words)


def parse_game(text: str) -> Game:
    """Raises ValueError unless the game is sound as a whole."""
    kind, detail, code, minimum, proof, help_, touch, pressed, undone, pencil, time = text.split()
    require(kind in MODES)
    start = decode(code)
    presses = _cells(pressed, start)
    game = Game(
        MODES[kind].parse(detail, start),
        start,
        start.press_all(presses),
        number(minimum),
        either(proof, "proven", "unproven"),
        presses,
        _cells(undone, start),
        frozenset(_cells(pencil, start)),
        either(help_, "helped", "unaided"),
        either(touch, "touched", "untouched"),
        milliseconds=0 if time == "-" else number(time),
        timed=time != "-",
    )
    require(game.minimum > 0 and not game.won)
    require(start.rules != CLASSIC or solve(start).minimum == game.minimum)
    return game


def check_game(text: str) -> None:
    """A huge game is checked only when it is opened, so that it cannot slow the launch."""
    if len(text) <= _LONGEST_TO_CHECK:
        parse_game(text)
    else:
        require(text.count(" ") == _WORDS - 1)


def progress(text: str | None) -> str | None:
    """What tells one state of a game from another, or None if nothing was done in it."""
    without_time = text and text.rpartition(" ")[0]
    return None if not without_time or without_time.endswith(_NOT_BEGUN) else without_time


def is_touched(text: str) -> bool:
    return " touched " in text


def has_presses(text: str) -> bool:
    return text.rsplit(" ", 4)[1] != "-"


def is_of_puzzle(text: str, start: Board) -> bool:
    return text.split(" ", 3)[2] == _code(start)


def _code(start: Board) -> str:
    """Kept, since every press needs it and the code of a large wiring is slow to write."""
    known = _LAST_CODES.get(start.rules, dict)
    if start.cells not in known:
        known.clear()
        known[start.cells] = encode(start).lower()
    return known[start.cells]


def _joined(cells: Iterable[int]) -> str:
    return ".".join(map(str, cells)) or "-"


def _cells(text: str, board: Board) -> tuple[int, ...]:
    cells = () if text == "-" else tuple(number(word) for word in text.split("."))
    require(all(map(board.rules.can_press, set(cells))))
    return cells
