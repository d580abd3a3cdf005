"""Which symbol of a typed board stands for which state."""

from collections import Counter
from collections.abc import Sequence

from lightsout_qt.core.formats.errors import ThirdState, UnclearSymbols
from lightsout_qt.core.messages import InputError, Message

DIGITS = ("0", "1", "2")
EMOJI = ("🟦", "🟨", "🟥")

Grid = Sequence[Sequence[str]]

_DARK, _PALE, _BRIGHT, _BRIGHTEST = range(4)
# Of two symbols, the brighter is lit. Two of the same brightness are unclear.
_SYMBOLS_BY_BRIGHTNESS = {
    _DARK: """0 . - _ ~ · ∙ ⋅ ○ ◯ ◦ □ ▢ ▫ ◻ ☐ ☆ ░ ⬛ ⚫ 🟦 🔵 🌑 f n false off no dark unlit
        :black_large_square: :black_circle: :blue_square: :large_blue_square: :blue_circle:""",
    _PALE: "o ⬜ ⚪ :white_large_square: :white_circle:",
    _BRIGHT: """x * # @ + × • ● ◉ ■ ▪ ◼ █ ▓ ★ ☒ ☑ ✓ ✔ ✅ 🟥 🟧 🟩 🟪 🔴 🟠 🟢 🟣
        :red_square: :green_square: :orange_square: :red_circle: :green_circle:""",
    _BRIGHTEST: """1 🟨 🟡 💡 ⭐ 🌕 ☀ t y true on yes lit light
        :yellow_square: :large_yellow_square: :yellow_circle: :bulb:""",
}
_BRIGHTNESS = {
    symbol: brightness
    for brightness, symbols in _SYMBOLS_BY_BRIGHTNESS.items()
    for symbol in [*symbols.split(), *[""] * (brightness == _DARK)]
}
# As spreadsheets in other languages write true and false.
_BRIGHTNESS |= dict.fromkeys(["wahr", "vrai", "verdadero", "vero", "истина"], _BRIGHTEST)
_BRIGHTNESS |= dict.fromkeys(["falsch", "faux", "falso", "ложь"], _DARK)


def is_known(symbol: str) -> bool:
    return symbol.lower() in _BRIGHTNESS or symbol in DIGITS


def is_word(field: str) -> bool:
    return len(field) > 1 and is_known(field)


def is_dark(symbol: str) -> bool:
    return _BRIGHTNESS.get(symbol.lower()) == _DARK


def read_states(
    grid: Grid, lit: str | None, states: int | None
) -> tuple[tuple[int, ...], int, list[Message]]:
    """The state of each cell, how many states there are, and what had to be assumed."""
    cells = _merge_case([cell for row in grid for cell in row])
    counts, width = Counter(cells), len(grid[0])
    palette = _three_state_palette(counts, states)
    if palette and (lit in (None, palette[1]) or len(counts) == 3):
        if states == 2:
            row, column = divmod(cells.index(palette[2]), width)
            raise ThirdState(
                "“{symbol}” at row {row}, column {column} is not a light in a game of two states.",
                symbol=palette[2],
                row=row + 1,
                column=column + 1,
            )
        notes = [] if states else [Message("This was read as a board with three states.")]
        return tuple(map(palette.index, cells)), 3, notes

    named = _find_named(lit, list(counts))
    ranked = sorted(counts, key=lambda s: (s != named, not (s and is_known(s)), -counts[s]))
    symbols = [symbol for symbol in counts if symbol in ranked[:2]]
    for place, cell in enumerate(cells):
        # Beside a digit, punctuation such as ? is a slip and not a notation.
        slip = lit is None and len(counts) > 1 and ranked[0] in DIGITS and not is_known(cell)
        if cell not in symbols or (slip and not cell.isalpha()):
            raise _stray(cell, *divmod(place, width))
    if lit is not None and named is None and len(symbols) > 1:
        raise UnclearSymbols(
            "The board has no “{symbol}”. Its symbols are “{first}” and “{second}”.",
            symbol=lit,
            first=symbols[0],
            second=symbols[1],
        ).among(*filter(None, symbols))
    chosen, notes = (named, []) if lit is not None else _choose_lit(symbols)
    return tuple(int(cell == chosen) for cell in cells), states or 2, notes


def _merge_case(cells: list[str]) -> list[str]:
    """Treat x and X as one symbol, unless their case is all that tells lit from dark."""
    spellings: dict[str, str] = {}
    merged = [spellings.setdefault(cell.lower(), cell) for cell in cells]
    return cells if len(spellings) == 1 and len(cells[0]) == 1 else merged


def _three_state_palette(counts: Counter[str], states: int | None) -> tuple[str, ...] | None:
    if "2" in counts and counts.keys() <= set(DIGITS):
        return DIGITS
    if counts.keys() == set(EMOJI) or (states == 3 and counts.keys() <= set(EMOJI)):
        return EMOJI
    if states == 3 and "2" in counts and counts.keys() <= {".", "1", "2"}:
        return (".", "1", "2")
    return None


def _find_named(lit: str | None, symbols: list[str]) -> str | None:
    if lit is None or lit in symbols:
        return lit
    return next((symbol for symbol in symbols if symbol.lower() == lit.lower()), None)


def _stray(symbol: str, row: int, column: int) -> InputError:
    if not symbol:
        return InputError("Row {row}, column {column} is empty.", row=row + 1, column=column + 1)
    return InputError(
        "“{symbol}” at row {row}, column {column} is not a light.",
        symbol=symbol if symbol.isprintable() else ascii(symbol)[1:-1],
        row=row + 1,
        column=column + 1,
    )


def _choose_lit(symbols: list[str]) -> tuple[str | None, list[Message]]:
    """The lit symbol, or None for a board that is all dark."""
    if set(symbols) <= {"0", "1"}:
        return "1", []
    if len(symbols) == 1:
        return _choose_for_uniform_board(symbols[0])
    dark, lit = sorted(symbols, key=lambda symbol: _BRIGHTNESS.get(symbol.lower(), _PALE))
    pair = {dark.lower(), lit.lower()}
    if pair == {"#", "o"}:  # The notation of programming contests.
        dark, lit = lit, dark
    elif not _is_clear_pair(dark.lower(), lit.lower()):
        raise UnclearSymbols(
            "It is unclear whether “{first}” or “{second}” is lit. Name the lit symbol.",
            first=symbols[0],
            second=symbols[1],
        ).among(*filter(None, symbols))
    if not dark:
        return lit, [Message("“{lit}” was read as lit, and empty cells as off.", lit=lit)]
    return lit, [Message("“{lit}” was read as lit, and “{off}” as off.", lit=lit, off=dark)]


def _is_clear_pair(dark: str, lit: str) -> bool:
    if dark not in _BRIGHTNESS or lit not in _BRIGHTNESS:
        return dark in ("", ".") and lit not in _BRIGHTNESS
    if "o" in (dark, lit):  # O is a lamp to some people and a zero to others.
        return lit == "1" or (lit == "o" and dark != "0")
    return _BRIGHTNESS[dark] < _BRIGHTNESS[lit]


def _choose_for_uniform_board(symbol: str) -> tuple[str | None, list[Message]]:
    brightness = _BRIGHTNESS.get(symbol.lower(), _PALE)
    if brightness == _PALE or symbol == "#":
        raise UnclearSymbols(
            "Every cell is “{symbol}”, and it is unclear whether that is lit. Name the lit symbol.",
            symbol=symbol,
        ).among(symbol)
    if brightness == _DARK:
        return None, [Message("“{off}” was read as off.", off=symbol)]
    return symbol, [Message("“{lit}” was read as lit.", lit=symbol)]
