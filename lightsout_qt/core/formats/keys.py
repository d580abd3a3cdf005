"""The keys of a puzzle file, which JSON shares, and the values that each takes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lightsout_qt.core.formats.context import Drawing
from lightsout_qt.core.formats.results import Hints
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.rules import STATES, Ends, Form, Goal, Only, Shape
from lightsout_qt.core.puzzle.wiring import check_steps

RULE_KEYS = ("states", "goal", "layout", "shape", "wrap", "self", "backward", "ends", "only")
KEYS = ("lamps", "press", *RULE_KEYS, "look", "name")

_YES_OR_NO = {"yes": True, "no": False}
_CHOICES: Mapping[str, Mapping[str, object]] = {
    "layout": {form: form for form in Form},
    "shape": {shape: shape for shape in Shape if shape is not Shape.MATRIX},
    "ends": {ends: ends for ends in Ends},
    "only": {only: only for only in Only},
    "wrap": _YES_OR_NO,
    "self": _YES_OR_NO,
    "backward": _YES_OR_NO,
}
_SAME_AS = {"true": "yes", "false": "no"}

KEY_WORDS = frozenset(KEYS).union(Goal, *_CHOICES.values())
"""The keys and their values. A line with one of them is more than a title."""


@dataclass
class Keys:
    """The rules that a text gives. None leaves one to be found out."""

    states: int | None = None
    first: int | None = None
    """The digit that stands for off."""
    goal: Goal | Drawing | None = None
    layout: Form | None = None
    shape: Shape = Shape.PLUS
    wrap: bool = False
    itself: bool = True
    backward: bool = False
    ends: Ends | None = None
    only: Only = Only.ANY
    look: Appearance | None = None
    name: str = ""
    presses: dict[int | str, tuple[list[int], list[int]]] = field(default_factory=dict)
    """The lamps that each moves forward and back, counted from 1."""
    given: set[str] = field(default_factory=set)
    """Which of `KEYS` the text has."""
    _steps: int = 0

    @property
    def in_file(self) -> bool:
        """Whether there is a `lamps` key, which makes the text a puzzle file."""
        return "lamps" in self.given

    def take(self, key: str, value: str) -> None:
        """Take a key as `key_of` names it. Lamps and a goal are read later, under all the keys."""
        if key in self.given:
            raise given_twice(key)
        kind, _, switch = key.partition(" ")
        self.given.add(kind)
        if switch:
            self._add_press(switch, value)
        elif key == "states":
            self._set_states(value)
        elif key == "look":
            self.look = Appearance.from_text(value)
        elif key == "name":
            self.name = value
        elif key in _CHOICES:
            setattr(self, "itself" if key == "self" else key, _choice(key, value))

    def added_to(self, hints: Hints) -> Hints:
        """What is known about the lamps' rows before they are read."""
        look = self.look or hints.appearance
        named = len(look.names) if len(look.names) > 1 else None
        return replace(
            hints,
            states=hints.states or self.states or named,
            layout=hints.layout or self.layout,
            guess_states=hints.guess_states and not self.in_file,
            appearance=look,
        )

    def _add_press(self, name: str, value: str) -> None:
        switch = int(name) if re.fullmatch("[0-9]{1,9}", name) else name
        if switch in self.presses:
            raise given_twice(f"press {switch}")
        forward, back = listed_lamps(value)
        self._steps += len(forward) + len(back)
        check_steps(self._steps)
        self.presses[switch] = (forward, back)

    def _set_states(self, value: str) -> None:
        match = re.fullmatch(r"(?:([01]) ?- ?)?([0-9])", value)
        states = int(match[2]) if match else 0
        if match and match[1]:
            self.first = int(match[1])
            states += 1 - self.first
        if states not in STATES:
            raise InputError("A light has 2 to 9 states, not {states}.", states=f"“{value[:40]}”")
        self.states = states


def key_of(word: str) -> str | None:
    """The key that a word before a colon is, such as `states` or `press A`."""
    kind, _, switch = word.strip().partition(" ")
    kind = kind.lower()
    if kind == "press":
        return f"press {switch.strip()}" if switch else None
    return kind if kind in KEYS and not switch else None


def listed_lamps(text: str) -> tuple[list[int], list[int]]:
    """The lamps that a wiring such as `1 2 5-8 back 3` moves forward, and those it moves back."""
    moved: dict[str, list[int]] = {"forward": [], "back": []}
    lamps = moved["forward"]
    for word in re.findall(r'[^\s,\[\]"]+', text.lower().replace(" - ", "-")):
        if word in moved:
            lamps = moved[word]
        elif span := re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", word):
            first, last = sorted(map(int, span.groups(default=span[1])))
            lamps.extend(range(first, last + 1))
            check_steps(len(lamps))
        else:
            raise InputError("“{text}” is not the number of a light.", text=word[:40])
    return moved["forward"], moved["back"]


def unknown_key(key: str) -> InputError:
    """The error for a word that is used as a key."""
    if key.lower() == "press":
        return InputError("“{key}” must give each switch a name, as in “press A”.", key=key)
    known = ", ".join(KEYS).replace("press", "press NAME")
    return InputError("“{key}” is not a key. The keys are {keys}.", key=key[:40], keys=known)


def given_twice(key: str) -> InputError:
    """The error for a key that is repeated."""
    return InputError("“{key}” is given twice.", key=key[:80])


def _choice(key: str, text: str) -> object:
    values = _CHOICES[key]
    word = _SAME_AS.get(text.lower(), text.lower())
    if word not in values:
        raise InputError(
            "“{key}” takes one of {values}, not “{text}”.",
            key=key,
            values=", ".join(values),
            text=text[:40],
        )
    return values[word]
