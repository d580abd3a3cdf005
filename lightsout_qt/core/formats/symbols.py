"""The symbols that people write for lights, and how bright each one looks."""

from string import ascii_lowercase

DIGITS = tuple("0123456789")
EMOJI = ("🟦", "🟨", "🟥")
BLANK = ""
HOLE = "_"
NULL = "null"
"""What data has in place of a cell. Unlike `HOLE`, it never means off."""

_COMPASS = ("↑^⬆▲⇧", "↗", "→>➡▶►⇨⮕", "↘", "↓v⬇▼⇩V", "↙", "←<⬅◀◄⇦", "↖")
BEARINGS = {arrow: eighths for eighths, arrows in enumerate(_COMPASS) for arrow in arrows}
"""How many eighths of a turn each arrow points clockwise from up."""

DARK, PALE, _BRIGHT, _BRIGHTEST = range(4)
# Of two symbols, the brighter is lit. Two of the same brightness are unclear.
_SYMBOLS_BY_BRIGHTNESS = {
    DARK: """0 . - _ ~ · ∙ ⋅ ○ ◯ ◦ □ ▢ ▫ ◻ ☐ ☆ ░ ⬛ ⚫ 🟦 🔵 🌑 f n false off no dark unlit
        :black_large_square: :black_circle: :blue_square: :large_blue_square: :blue_circle:""",
    PALE: "o ⬜ ⚪ :white_large_square: :white_circle:",
    _BRIGHT: """x * # @ + × • ● ◉ ■ ▪ ◼ █ ▓ ★ ☒ ☑ ✓ ✔ ✅ 🟥 🟧 🟩 🟪 🔴 🟠 🟢 🟣
        :red_square: :green_square: :orange_square: :red_circle: :green_circle:""",
    _BRIGHTEST: """1 🟨 🟡 💡 ⭐ 🌕 ☀ t y true on yes lit light
        :yellow_square: :large_yellow_square: :yellow_circle: :bulb:""",
}
BRIGHTNESS = {
    symbol: brightness
    for brightness, symbols in _SYMBOLS_BY_BRIGHTNESS.items()
    for symbol in [*symbols.split(), *[""] * (brightness == DARK)]
}
# As spreadsheets in other languages write true and false.
BRIGHTNESS |= dict.fromkeys(["wahr", "vrai", "verdadero", "vero", "истина"], _BRIGHTEST)
BRIGHTNESS |= dict.fromkeys(["falsch", "faux", "falso", "ложь"], DARK)


def letter_orders(states: int) -> list[str]:
    """The runs of letters that can stand for this many states."""
    return [ascii_lowercase[:states]] * (states > 2) + ["nesw", "urdl"] * (states == 4)


def state_symbols(states: int) -> set[str]:
    """The letters and arrows that can stand for states, in a game with more than two."""
    letters = "".join(letter_orders(states))
    return {*letters, *letters.upper(), *BEARINGS} if letters else set()


def is_known(symbol: str) -> bool:
    return symbol.lower() in BRIGHTNESS or symbol in DIGITS[:3] or symbol == NULL


def is_word(field: str) -> bool:
    return len(field) > 1 and is_known(field)


def is_dark(symbol: str) -> bool:
    return BRIGHTNESS.get(symbol.lower()) == DARK


def brightness(symbol: str) -> int:
    return BRIGHTNESS.get(symbol.lower(), PALE)
