"""The keys of a puzzle file, which JSON shares, and the values that each takes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lightsout_qt.core.formats.context import RawBoard
from lightsout_qt.core.formats.results import Hints
from lightsout_qt.core.formats.text import plain
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.rules import STATES, Ends, Form, Goal, Only, Shape
from lightsout_qt.core.puzzle.wiring import check_steps

MISTYPED_KEYS = ("states", "goal", "layout", "shape", "wrap", "self", "backward")
"""A word that is close to one of these is taken for a slip of it."""
RULE_KEYS = (*MISTYPED_KEYS, "ends", "only", "look")
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

_PRESS_KEY = re.compile(r"(?:press|switch|button)(?:[\s_]+|(?=\d))(\S.*)", re.IGNORECASE)
# The other names of each key, without their spaces and underscores.
_KEY_PATTERNS = {
    "states": r"(?:n|num|numberof)?(?:states|colou?rs)|(?:state|colou?r)s?count|mod(?:ulus|ulo)?",
    "goal": r"(?:goal|target)(?:state|board|grid|pattern)?",
    "wrap": r"wrap(?:around|ping)?|torus|toroidal",
    "backward": r"backwards?",
    "name": r"name|title",
    **{key: key for key in ("lamps", "layout", "shape", "self", "ends", "only", "look")},
}
_KEYS = re.compile("|".join(f"(?P<{key}>{names})" for key, names in _KEY_PATTERNS.items()))
_CHOICES: Mapping[str, Mapping[str, object]] = {
    "layout": {form: form for form in Form},
    "shape": {shape: shape for shape in Shape if shape is not Shape.MATRIX},
    "ends": {ends: ends for ends in Ends},
    "only": {only: only for only in Only},
    **{key: {"yes": True, "no": False} for key in ("wrap", "self", "backward")},
}
_SAME_AS = {
    **dict.fromkeys(["true", "y", "1", "on"], "yes"),
    **dict.fromkeys(["false", "n", "0", "off"], "no"),
    **dict.fromkeys(["hexagon", "hexagonal"], "hex"),
    **dict.fromkeys(["rowcolumn", "row-and-column", "row-col"], "row-column"),
    **dict.fromkeys(["+", "classic"], "plus"),
    "line": "row",
    "circle": "ring",
}
_GOALS = {
    **dict.fromkeys(["on", "lit"], Goal.ON),
    **dict.fromkeys(["off", "out", "dark", "unlit"], Goal.OFF),
    **dict.fromkeys(["equal", "same", "alike", "match"], Goal.EQUAL),
}
_FILLER = re.compile(
    r"(?:turn|switch)(?:ed)?|make|get|put|set|have|all|the|every(?:thing)?|each|them|they|of|to|be"
    r"|(?:light|lamp|cell|tile|bulb|square)s?|colou?r|state|board|grid|whole|up|is|are|must|should"
    r"|need|want|you|i|we|can|how|do|please|goal|aim|objective|target|win|solved|when"
)
_STATES = re.compile(r"(?:([01]) ?(?:-|\.\.|to) ?)?([0-9])(?:\.0+)?")
_BULLET = re.compile(r"^ *- (?=\S)", re.MULTILINE)
_SPAN_MARK = re.compile(r"(?<=\d)(?:- ?| - | ?\.\.\.? ?| +-+ +| (?:to|through) )(?=\d)")
_WORD = re.compile(r"[^\s,;:\[\](){}\"']+")
_SPAN = re.compile(r"([0-9]{1,4})-([0-9]{1,4})")


@dataclass
class Keys:
    """The rules that a text gives. None leaves one to be found out."""

    lamps: bool = False
    """Whether there is a `lamps` key, which makes the text a puzzle file."""
    states: int | None = None
    first: int | None = None
    """The digit that stands for off."""
    goal: Goal | RawBoard | None = None
    layout: Form | None = None
    shape: Shape = Shape.PLUS
    wrap: bool = False
    itself: bool = True
    backward: bool = False
    ends: Ends | None = None
    only: Only = Only.ANY
    look: Appearance | None = None
    presses: dict[int | str, tuple[list[int], list[int]]] = field(default_factory=dict)
    """The lamps that each moves forward and back, counted from 1."""
    given: dict[str, str] = field(default_factory=dict)
    """The text after each key."""
    _steps: int = 0

    @property
    def folds(self) -> bool:
        """Whether a single run of cells may become a square."""
        return not (self.lamps or self.presses)

    @property
    def has_rules(self) -> bool:
        """Whether the text is more than a bare grid and its name."""
        return bool(self.lamps or self.goal or self.given.keys() - {"name"})

    def take(self, key: str, value: str) -> None:
        """Take a key as `key_of` names it. A goal or lamps can only be read once all are known."""
        if key in self.given:
            raise given_twice(key)
        self.given[key] = value
        if key.startswith("press "):
            self._add_press(key.removeprefix("press "), value)
        elif key == "states":
            self._set_states(value.strip())
        elif key == "look":
            self.look = Appearance.from_text(value.strip())
        elif key in _CHOICES:
            setattr(self, "itself" if key == "self" else key, _choice(key, value.strip()))

    def _add_press(self, name: str, value: str) -> None:
        switch = int(name) if name.isdecimal() and len(name) < 9 else name
        if switch in self.presses:
            raise given_twice(f"press {switch}")
        words = _WORD.findall(_SPAN_MARK.sub("-", _BULLET.sub("", value.removesuffix("."))).lower())
        check_steps(self._steps + len(words))
        forward, back = self.presses[switch] = [], []
        lamps = forward
        for word in words if words != ["-"] else ():
            if word.isdecimal() and len(word) < 9:
                lamps.append(int(word))
            elif span := _SPAN.fullmatch(word):
                first, last = sorted((int(span[1]), int(span[2])))
                lamps += range(first, last + 1)
                check_steps(self._steps + len(lamps))
            elif word in ("back", "forward"):
                lamps = back if word == "back" else forward
            elif word not in ("none", "nothing", "and"):
                raise InputError("“{text}” is not the number of a lamp.", text=word[:40])
        self._steps += len(forward) + len(back)

    def added_to(self, hints: Hints) -> Hints:
        """What is known about the lamps' rows before they are read."""
        look = self.look or hints.appearance
        named = len(look.names) if len(look.names) > 1 else None
        return replace(
            hints,
            states=hints.states or self.states or named,
            layout=hints.layout or self.layout,
            guess_states=hints.guess_states and not self.lamps,
            appearance=look,
        )

    def _set_states(self, value: str) -> None:
        word = value.lower()
        match = _STATES.fullmatch(str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word)
        states = int(match[2]) + (match[1] == "0") if match else 0
        if not match or states not in STATES:
            raise InputError("A light has 2 to 9 states, not {states}.", states=f"“{value[:40]}”")
        self.states, self.first = states, int(match[1]) if match[1] else None


def key_of(word: str) -> str | None:
    """The key that a word before a colon stands for, such as `states` for `stateCount`."""
    if press := _PRESS_KEY.fullmatch(word.strip()):
        return f"press {press[1]}"
    match = _KEYS.fullmatch(re.sub(r"[\s_-]", "", plain(word[:80]).lower()))
    return match.lastgroup if match else None


def named_goal(text: str) -> Goal | None:
    """The goal that words such as `on` or `make them all the same` name."""
    words = re.findall(r"[^\W_]+", text[:200].lower())
    goals = {_GOALS.get(word) for word in words if not _FILLER.fullmatch(word)}
    if not goals and re.search(r"\blight (?:up|all|every|each|them|the)", " ".join(words)):
        return Goal.ON
    is_rows = sum(word in _GOALS for word in words) > 1
    return goals.pop() if len(goals) == 1 and not is_rows else None


def unknown_key(key: str) -> InputError:
    """The error for a word that is used as a key."""
    known = ", ".join(["lamps", "press NAME", *RULE_KEYS])
    return InputError("“{key}” is not a key. The keys are {keys}.", key=key[:40], keys=known)


def unnamed_switches(key: str) -> InputError:
    """The error for wiring that is one list or one block."""
    return InputError("“{key}” must give each switch a name, as in “press A”.", key=key[:40])


def given_twice(key: str) -> InputError:
    """The error for a key that is repeated."""
    return InputError("“{key}” is given twice.", key=key[:80])


def _choice(key: str, text: str) -> object:
    values = _CHOICES[key]
    word = re.sub(r"[\s_-]+", "-", text.lower().strip(" .\"'"))
    word = _SAME_AS.get(word, word)
    if word not in values:
        raise InputError(
            "“{key}” takes one of {values}, not “{text}”.",
            key=key,
            values=", ".join(values),
            text=text[:40],
        )
    return values[word]
