"""How a puzzle's lamps look in their own game. It changes no rule, no answer and no code."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.layout import Layout, layout_for
from lightsout_qt.core.puzzle.rules import STATES, Ends, Form, Rules

MAX_STATE_NAME = 24
"""The most characters in the name of a state."""
MAX_PLATES = 16
"""The most lamps that are drawn as plates, one above another."""


class Style(StrEnum):
    """What tells the states of a lamp apart."""

    LAMPS = "lamps"
    """Off and lit, and our own colours where there are more states."""
    COLOURS = "colours"
    NUMBERS = "numbers"
    ARROWS = "arrows"
    PINS = "pins"
    """Each lamp is a plate with a hole for every state, and a pin in one of them."""
    NAMES = "names"


class Heading(StrEnum):
    """Where an arrow points, in clockwise order."""

    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"


COLOURS = {
    colour.template: colour
    for colour in (
        Message("red"),
        Message("yellow"),
        Message("blue"),
        Message("green"),
        Message("orange"),
        Message("violet"),
        Message("pink"),
        Message("sky blue"),
        Message("white"),
        Message("brown"),
        Message("grey"),
        Message("black"),
    )
}
"""The colours that a lamp can have, by their English names."""
PICTURED_NAMES = {
    name.template: name
    for name in (
        Message("sword up"),
        Message("sword down"),
        Message("sword"),
        Message("bow"),
        Message("mage"),
        Message("open"),
        Message("closed"),
        Message("star"),
        Message("black hole"),
        Message("one petal"),
        Message("two petals"),
        Message("three petals"),
    )
}
"""The names of states that are translated, and drawn as a picture. Others are written out."""

_DIRECTIONS = (
    Message("up"),
    Message("up and right"),
    Message("right"),
    Message("down and right"),
    Message("down"),
    Message("down and left"),
    Message("left"),
    Message("up and left"),
)
_LIT_COLOURS = ("yellow", "pink", "green", "violet", "orange", "sky blue", "white", "brown")
_TEXT = r"""(?ix)
        (?: (?P<listed>colou?rs|names) \s+ (?P<names>.+?)
          | (?P<style>lamps|numbers|pins|arrows) (?:\s+(?P<heading>up|right|down|left))?
            (?:\s+(?P<turn>(?:anti|counter-?)?clockwise))? )
        (?:,?\s+from\s+(?P<first>[01]))? (?P<columns>,?\s+in\s+columns)?"""


@dataclass(frozen=True)
class Appearance:
    """How lamps look, by default as in our own games. Call `fitted` to suit one to some rules."""

    style: Style = Style.LAMPS
    names: tuple[str, ...] = ()
    """For `COLOURS` and `NAMES`: each state's, from state 0."""
    first: int = 0
    """The number by which players know state 0, which is 0 or 1. Holes always count from 1."""
    heading: Heading = Heading.UP
    """For `ARROWS`: where state 0 points."""
    clockwise: bool = True
    """For `ARROWS`: which way a step turns."""
    columns: bool = False
    """Whether hexagons stand in columns. Row 1 of the rules is then the left column, downwards."""

    def __post_init__(self) -> None:
        if self.style is Style.PINS:
            object.__setattr__(self, "first", 1)
        if len(self.names) > STATES[-1]:
            raise InputError("A light has 2 to 9 states, not {states}.", states=len(self.names))
        for name in self.names:
            if self.style is Style.COLOURS and name not in COLOURS:
                raise InputError(
                    "“{name}” is not one of the colours: {colours}.",
                    name=name[:MAX_STATE_NAME],
                    colours=", ".join(COLOURS),
                )
            if not 1 <= len(name) <= MAX_STATE_NAME or "," in name or not name.isprintable():
                raise InputError(
                    "The name of a state has 1 to {most} characters, and no comma.",
                    most=MAX_STATE_NAME,
                )
            if self.names.count(name) > 1:
                raise InputError("Two states are named “{name}”.", name=name)

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read what `to_text` writes, such as "colours red, blue" or "arrows left from 1"."""
        words = " ".join(text.split())
        if not (match := re.fullmatch(_TEXT, words)):
            raise InputError(
                "“{text}” is not a look. Use one of these: {examples}.",
                text=words[:40],
                examples="lamps; numbers; arrows; pins; colours red, blue; names open, closed",
            )
        kind = (match["listed"] or match["style"]).lower()
        style = Style.COLOURS if kind == "colors" else Style(kind)
        listed = match["names"] or ""
        if style is Style.COLOURS:
            names = re.findall(r"sky blue|[^\s,]+", listed.lower())
        else:
            names = [name.strip() for name in listed.split("," if "," in listed else None)]
        usual_first = 1 if style is Style.NUMBERS else 0
        return cls(
            style,
            tuple(names),
            first=int(match["first"] or usual_first),
            heading=Heading((match["heading"] or "up").lower()),
            clockwise=(match["turn"] or "clockwise").lower() == "clockwise",
            columns=bool(match["columns"]),
        )

    def to_text(self) -> str:
        """One line of English, as a puzzle file has it."""
        words = [self.style.value, ", ".join(self.names)]
        if self.style is Style.ARROWS:
            words += [self.heading.value, "clockwise" if self.clockwise else "anticlockwise"]
        if self.style is Style.NUMBERS or (self.first and self.style is not Style.PINS):
            words.append(f"from {self.first}")
        if self.columns:
            words.append("in columns")
        return " ".join(filter(None, words))

    def with_states(self, states: int) -> Self:
        """The nearest appearance that can show so many states."""
        if self.style is Style.ARROWS and states > len(_DIRECTIONS):
            return replace(self, style=Style.NUMBERS)
        if self.style not in (Style.COLOURS, Style.NAMES) or len(self.names) == states:
            return self
        numbers = map(str, range(len(self.names) + 1, 2 * STATES[-1]))
        spare = COLOURS if self.style is Style.COLOURS else numbers
        return replace(self, names=tuple(dict.fromkeys((*self.names, *spare)))[:states])

    def fitted(self, rules: Rules) -> Self:
        """The nearest appearance that can show these rules, which is itself if it can."""
        fitted = self.with_states(rules.states)
        in_line = rules.form in (Form.ROW, Form.GRID) and 1 in (rules.rows, rules.columns)
        if self.style is Style.PINS and not (in_line and rules.size <= MAX_PLATES):
            fitted = replace(fitted, style=Style.NUMBERS)
        if self.columns and rules.form is not Form.HEX:
            fitted = replace(fitted, columns=False)
        return fitted

    def layout(self, rules: Rules, aspect: float = 2) -> Layout:
        """Where the cells go, in a room that is `aspect` times as wide as it is high."""
        plates = self.style is Style.PINS
        return layout_for(
            rules.frame, rules.switches, plates=plates, columns=self.columns, aspect=aspect
        )

    def angle(self, state: int, states: int) -> float:
        """Where a state's arrow points, in degrees clockwise from up."""
        step = 360 if self.clockwise else -360
        return (90 * list(Heading).index(self.heading) + step * state / states) % 360

    def compass_point(self, state: int, states: int) -> int:
        """The nearest of the eight directions to a state's arrow, counted clockwise from up."""
        return int(self.angle(state, states) / 45 + 0.5) % len(_DIRECTIONS)

    def state_name(self, state: int, states: int) -> Message:
        """What the player reads and hears for a state."""
        match self.style:
            case Style.COLOURS | Style.NAMES:
                name = self.names[state]
                return COLOURS.get(name) or PICTURED_NAMES.get(name) or _untranslated(name)
            case Style.NUMBERS:
                return _untranslated(state + self.first)
            case Style.ARROWS:
                return _DIRECTIONS[self.compass_point(state, states)]
            case Style.PINS:
                return Message("hole {number}", number=state + self.first)
        return _lamp_state_name(state, states)


PLAIN = Appearance()
"""The look of our own games."""


def usual_appearance(rules: Rules) -> Appearance:
    """The look of a puzzle that came with none. A line of lamps between stops is a lock."""
    lock = Appearance(Style.PINS)
    slides = rules.ends is Ends.STOP and rules.backward and rules.states > 2
    return lock if slides and lock.fitted(rules) == lock else PLAIN


def numbered(states: int) -> bool:
    """Whether our own lamps show their state as a number, as so many bars are hard to count."""
    return states > 4


def _untranslated(text: object) -> Message:
    return Message("{text}", text=text)


def _lamp_state_name(state: int, states: int) -> Message:
    if not state:
        return Message("off")
    if states == 2:
        return Message("on")
    if numbered(states):
        return Message("{number}, {colour}", number=state, colour=COLOURS[_LIT_COLOURS[state - 1]])
    bars = Message("yellow, one bar"), Message("pink, two bars"), Message("green, three bars")
    return bars[state - 1]
