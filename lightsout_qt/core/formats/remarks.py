"""Text that could change the puzzle: legends, and goals or rules in words.

A title or a count may be skipped. These may not: each is understood, or the person is asked.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from lightsout_qt.core.formats.context import TextContext
from lightsout_qt.core.formats.keys import NUMBER_WORDS, key_of, named_goal
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import STATE_WORDS
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.rules import Goal

COUNTING_WORDS = (
    "level|stage|floor|round|room|case|day|puzzle|seed|id|no|number|score|best|par|time|moves?|presses"
    "|steps|clicks|minimum|solutions?|difficulty|version|nível|nivel|niveau|livello|poziom|fase"
    "|рівень|уровень"
)
"""A number after one of these counts something, and is neither a rule nor a row."""

_LONGEST = 1000
_MEANINGS = {
    **dict.fromkeys(["on", "lit", "bright", "active", "light", "true"], 1),
    **dict.fromkeys(["off", "unlit", "dark", "out", "inactive", "false"], 0),
    **dict.fromkeys(["hole", "holes", "missing", "wall", "walls", "blocked"], None),
}
_QUOTED = r"""["'`]?(?P<symbol>[^\s,;()"'`]|zero|one|dot)(?:e?s|'s)?["'`]?"""
_SYMBOL = rf"(?<![^\s,;:(\[{{]){_QUOTED}"
_MEANING = rf"(?P<meaning>{'|'.join(_MEANINGS)})\b"
_EQUALS = r"\s*(?:==?>?|->|→)\s*|\s+(?:is|are|means?|marks?|represents?|(?:stands? )?for)\s+"
_PAIRS = (
    re.compile(
        rf"""{_SYMBOL}(?:{_EQUALS}|(?P<weak>\s*:\s*|\s+[-(]?\s*))["']?"""
        rf"(?:(?:an?|the|lights?|lamps?|cells?|that|is|are|turned|switched)\s+)*{_MEANING}"
        r"(?: (?:light|lamp|cell)s?)?",
        re.IGNORECASE,
    ),
    re.compile(
        rf"\b{_MEANING}(?:\s+(?:light|lamp|cell)s?)?(?:{_EQUALS}|(?P<weak>\s*:\s*))"
        + _QUOTED
        + r"(?![^\s,;.)}])",
        re.IGNORECASE,
    ),
)
_NUMBERED_PAIR = re.compile(rf"{_SYMBOL}\s*(?:=|->|→)\s*(?P<state>[0-8])(?![^\s,;.)])")
_SYMBOL_NAMES = {"zero": "0", "one": "1", "dot": "."}
_AROUND_A_LEGEND = re.compile(r"(?i)\b(?:and|where|legend|key|note|here)\b")
_OTHER_LEGEND = re.compile(rf"{_SYMBOL}\s*(?:=|->|→|means)\s*[^\W\d_]{{2,}}+(?![(\[.!])")
_LOOSE_LEGEND = re.compile(
    r"(?i)\b(?:on|lit|off)\b.*\b(?:marked|shown|written)(?: \w+)? \S\W*$|\S/\S *= *o[nf]+/"
    r"|\b[01] ?: ?[^\W\d]{3,}[,; ]+[01] ?: ?[^\W\d]|[^\W\d]{3} ?= ?[01][,; ]+[^\W\d]+ ?= ?[01]\b"
)

_MANY = rf"(?P<many>[3-9]|{'|'.join(NUMBER_WORDS[3:])})[ -](?:states?|colou?rs?)\b"
_STATES = re.compile(rf"\W*(?:{_MANY}|(?:states|mod|modulo) ?(?P<mod>[2-9]))\W*")
_COUNT = re.compile(r"[^:=]*[:=]\s*(?:in |under )?\d+(?:\s*[x×]\s*\d+| [a-z]+)?\W*")
_INTENT = re.compile(r"\b(?:turn|switch|make|get|light|goal|aim|objective|must|should|need|want)\b")
_GOAL_IN_WORDS = re.compile(
    r"\b(?:goal|target|objective|aim|ziel|objetivo|objectif|мета|цель|except|all but)\b"
    r"|^(?!.*\b(?:off|out|dark)\b)(?:.*\b(?:need|want|win)\b.*\b(?:all|every)|(?:get|solve) to)\b"
    r"|^(?!.*\b(?:off|out)\b).*\b(?:all|every|each|everything|turn|make|must|should)\b"
    rf".*\b(?:on|lit|same|equal|alike|match|all 1|1s|{'|'.join(sorted(STATE_WORDS))})\b"
)
_RULE_IN_WORDS = re.compile(
    rf"\b(?:wrap|tor(?:us|oid)|neighbou?r|adjacent|diagonal(?:ly|s)|knight'?s?.move|hexagon|{_MANY}"
    r"|(?:toggle|flip|invert|change|affect|advance)s\b|inverted|mod(?:ulo)? ?[3-9]|row and column"
    r"|only\b.*\blit\b|lit.only|x.shape|reversed|cycles?\b|[io]n a (?:ring|circle|cube)"
    r"|(?:each|every|per) (?:light|lamp|cell|press|dial)\b.*\d|\d \w+ per\b|pressing a\b)"
)
_RULE_KEY = re.compile(
    r"\b(?:states|colou?rs|mod|modul\w+|shapes?|rules?|neighbou?r\w*|wrap\w*|tor(?:us|oidal)|cyclic"
    r"|periodic|diagonals?|toggles?|kernel|stencil|offsets|adjacency|wiring|links|effects|holes"
    r"|walls|blocked|topology|invert\w*|switches|buttons|levers|goal|target|objective|layout)\b"
    r"|\b(?:max|win\w*|end|final|on|lit|off) (?:state|value|condition)|\bself\b"
    r"|^(?:k|end|final|to|desired|mask|locked|values|phases)$"
)
_HARMLESS_KEY = re.compile(
    rf"\b(?:{COUNTING_WORDS}|hints|stars|rating|index|scheme|theme|palette)(?: count| ?#?\d*)$"
    r"|^(?:(?:board|grid) )?(?:[^k]|size|width|height|rows?|cols|columns|board|lit|count)[ \d]*$"
)
# Whatever the key is called, such a value is a setting: a number of states, or a kind of board.
_SETTING = re.compile(r"(?:[01] ?(?:-|\.\.) ?)?[2-9]")
_OTHER_KIND = re.compile(
    r"knight|diagonal|king|moore|merlin|hex\w*|ring|cube|triang\w+|wrap\w*|periodic|tor(?:us|oidal)"
)
_KIND_KEY = re.compile(r"\b(?:mode|type|variant|kind|pattern|edges?)\b")
_PLAIN_KIND = re.compile(r"classic|plus|normal|standard|default|random|easy|medium|hard|expert")


def take_legend(line: str, context: TextContext) -> str:
    """Adopt what a line such as `0 = on, 1 = off` says. Returns what is left to read."""
    if len(line) > _LONGEST:
        return line
    pairs, rest = list[re.Match[str]](), line
    for pattern in _PAIRS:
        pairs += pattern.finditer(rest)
        rest = pattern.sub(" ", rest)
    legend = {_symbol(pair): _MEANINGS[pair["meaning"].lower()] for pair in pairs}
    numbered = {pair["symbol"]: int(pair["state"]) for pair in _NUMBERED_PAIR.finditer(rest)}
    states = sorted(numbered.values())
    if not pairs and len(states) > 1 and states == list(range(len(states))):
        legend, rest = dict(numbered), _NUMBERED_PAIR.sub("", rest)
    alone = not _AROUND_A_LEGEND.sub("", rest).strip(" \t,;.:#/*(){}\"'")
    # With a colon it may as well be a numbered title, a count or a labelled row.
    weak = [pair["meaning"].lower() for pair in pairs if pair["weak"]]
    if weak and not (alone and (len(pairs) > 1 or weak[0] in ("on", "off", "lit", "unlit"))):
        return line
    if len(pairs) == 1 and not (alone or re.search("[=>→]", pairs[0][0])):
        return line  # It may be any sentence, such as "Lamp 1 is on the left".
    if not legend or (len(legend) == 1 and weak and min(legend) in "23456789"):
        return line
    if _OTHER_LEGEND.search(rest) and any(symbol != str(n) for symbol, n in legend.items()):
        ask_to_skip(line, context)
        return line
    for symbol, state in legend.items():
        if state is None:
            context.hints = replace(context.hints, hole=context.hints.hole or symbol)
        elif context.legend.setdefault(symbol, state) != state:
            ask_to_skip(line, context)
    return "" if alone else line if re.search(r"[^\W\d_xXoO]|#", rest) else rest.rstrip()


def rule_in_words(line: str) -> tuple[str, str] | None:
    """The key and value that a sentence such as `Turn them all on` amounts to."""
    words = line.lower()
    if states := _STATES.fullmatch(words):
        return "states", states["many"] or states["mod"]
    goal = named_goal(words) if _INTENT.search(words) else None
    return ("goal", goal) if goal and goal is not Goal.OFF else None


def check_remark(line: str, context: TextContext, *, has_goal: bool = False) -> None:
    """Ask before a line is skipped, if it may give a rule. A goal that is known settles its own."""
    words = line[:_LONGEST].lower()
    key, *value = re.split("[:=]", line[:_LONGEST], maxsplit=1)
    if _COUNT.fullmatch(words) and key_of(key) in (None, "goal", "shape"):
        unclear = key_of(key) is None and names_a_rule(key, value[0])
    elif named_goal(words) is Goal.OFF:
        unclear = False
    else:
        unclear = bool(
            _RULE_IN_WORDS.search(words)
            or _has_unread_legend(line[:_LONGEST], context)
            or (not has_goal and (_GOAL_IN_WORDS.search(words) or rule_in_words(words)))
            or (value and (key_of(key) or names_a_rule(key, value[0])))
        )
    if unclear:
        ask_to_skip(line, context)


def _has_unread_legend(line: str, context: TextContext) -> bool:
    if _LOOSE_LEGEND.search(line):
        return True
    for pattern in _PAIRS:
        for pair in pattern.finditer(line):
            symbol, state = _symbol(pair), _MEANINGS[pair["meaning"].lower()]
            if not pair["weak"] and symbol not in (str(state), context.hints.hole, *context.legend):
                return True
        line = pattern.sub(" ", line)
    return bool(_OTHER_LEGEND.search(line)) and "[" not in line


def check_skipped(lines: Iterable[str], context: TextContext) -> None:
    """Look at text around data, where only a legend can be understood."""
    for line in lines:
        if key_of(re.split("[:=]", line)[0]) != "name" and take_legend(line, context):
            check_remark(line, context)


def names_a_rule(key: str, value: str) -> bool:
    """Whether another program might keep a rule under this key, as under `shapes` or `mode`."""
    words, value = (
        re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text[:80]).lower().strip(" \t,;.#*-\"'")
        for text in (key, value)
    )
    if value in ("false", "no", "none", "[]", "{}"):
        return "self" in words  # Unlike the others, that is on unless it is turned off.
    if _OTHER_KIND.fullmatch(value) or _HARMLESS_KEY.search(words):
        return bool(_OTHER_KIND.fullmatch(value))
    if _KIND_KEY.search(words):
        return not _PLAIN_KIND.search(value)
    is_setting = _SETTING.fullmatch(value) or named_goal(value) is Goal.ON
    return bool(is_setting or _RULE_KEY.search(words))


def ask_to_skip(text: str, context: TextContext) -> None:
    """Go on only once the person has said that the text does not matter."""
    question = Message(
        "“{text}” may give rules that cannot be read. Write them with the keys of a puzzle file, "
        "such as “states: 3” or “goal: on”, or skip it.",
        text=text.strip(" \t,;")[:80],
    )
    context.ask(question, {Answer.SKIP: Message("Skip it")})


def _symbol(pair: re.Match[str]) -> str:
    return _SYMBOL_NAMES.get(pair["symbol"].lower(), pair["symbol"])
