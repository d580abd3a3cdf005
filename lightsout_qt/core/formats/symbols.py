"""The symbols that people write for lights, and how bright each one looks."""

from collections import Counter

from lightsout_qt.core.puzzle.appearance import Appearance, Style

DIGITS = tuple("0123456789")
EMOJI = ("🟦", "🟨", "🟥")
BLANK = ""
HOLE = "_"
NULL = "null"
"""What data has in place of a cell. Unlike `HOLE`, it never means off."""

_LETTERS = "abcdefghi"
_COMPASS_ORDERS = (tuple("nesw"), tuple("urdl"))
_COMPASS_POINTS = ("north", "east", "south", "west")

_ARROWS = ("↑^⬆▲⇧", "↗", "→>➡▶►⇨⮕", "↘", "↓v⬇▼⇩V", "↙", "←<⬅◀◄⇦", "↖")
BEARINGS = {arrow: eighths for eighths, arrows in enumerate(_ARROWS) for arrow in arrows}
"""How many eighths of a turn each arrow points clockwise from up."""

ARROW_ORDERS = {2: "↑↓", 4: "↑→↓←", 6: "↑↗↘↓↙↖", 8: "↑↗→↘↓↙←↖"}
"""By the number of states."""

_SWATCHES = {
    **{"red": "🟥🔴", "orange": "🟧🟠", "yellow": "🟨🟡", "green": "🟩🟢", "blue": "🟦🔵"},
    **{"violet": "🟪🟣", "brown": "🟫🟤", "white": "⬜⚪", "black": "⬛⚫"},
}

DARK, PALE, _BRIGHT, _BRIGHTEST = range(4)
# Of two symbols, the brighter is lit. Two of the same brightness are unclear.
_SYMBOLS_BY_BRIGHTNESS = {
    DARK: "0 . - _ ~ · ∙ ⋅ ○ ◯ ◦ □ ▢ ▫ ◻ ☐ ☆ ░ ⬛ ⚫ 🟦 🔵 🌑 f n false off",
    PALE: "o ⬜ ⚪",
    _BRIGHT: "x * # @ + × • ● ◉ ■ ▪ ◼ █ ▓ ★ ☒ ☑ ✓ ✔ ✅ 🟥 🟧 🟩 🟪 🔴 🟠 🟢 🟣",
    _BRIGHTEST: "1 🟨 🟡 💡 ⭐ 🌕 ☀ t y true on",
}
BRIGHTNESS = {
    symbol: brightness
    for brightness, symbols in _SYMBOLS_BY_BRIGHTNESS.items()
    for symbol in symbols.split()
}
BRIGHTNESS[BLANK] = DARK


def usual_orders(states: int) -> list[tuple[str, ...]]:
    """The arrows or letters that stand for this many states without being explained."""
    letters = [tuple(_LETTERS[:states])] if states > 2 else []
    compass = _COMPASS_ORDERS if states == 4 else ()
    return [*letters, *compass, tuple(ARROW_ORDERS.get(states, ""))]


def symbols_of(appearance: Appearance, states: int | None) -> dict[str, int]:
    """What a player may type for each state: an arrow, a name, or a word or initial of one."""
    if appearance.style is Style.ARROWS:
        count = states or 4
        names = [str(appearance.state_name(state, count)) for state in range(count)]
        eighths = [int(appearance.angle(state, count) / 45 + 0.5) % 8 for state in range(count)]
        points = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
        spellings = [
            {*_ARROWS[way].lower(), points[way], name.replace(" and ", "-"), _initials(name)}
            | ({_COMPASS_POINTS[way // 2]} if way % 2 == 0 else set())
            for way, name in zip(eighths, names, strict=True)
        ]
    else:
        spellings = [
            {"-".join(words), *words, *(word[0] for word in words), *_SWATCHES.get(words[0], "")}
            for words in (name.lower().split() or [name] for name in appearance.names)
        ]
    uses = Counter(symbol for own in spellings for symbol in own)
    return {
        symbol: state
        for state, own in enumerate(spellings)
        for symbol in own
        if uses[symbol] == 1 and symbol not in (*DIGITS, HOLE)
    }


def is_known(symbol: str) -> bool:
    """Whether people commonly write it for a light."""
    return symbol.lower() in BRIGHTNESS or symbol in DIGITS[:3] or symbol == NULL


def is_dark(symbol: str) -> bool:
    """Whether it commonly stands for off."""
    return BRIGHTNESS.get(symbol.lower()) == DARK


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split(" and "))
