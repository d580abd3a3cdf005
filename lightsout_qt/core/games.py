"""Puzzles of known video games. `docs/contributing/extending.md` describes their data files."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from enum import StrEnum
from functools import cached_property
from itertools import cycle, product
from typing import NamedTuple

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Rules

_LAYOUT = re.compile(r"grid ([\d-]+)x([\d-]+)|(row|ring|hex) ([\d-]+)")
_FIELDS = {"title", "aliases", "instruction", "sources", "layouts", "goal"}
_OPTIONAL_FIELDS = {"asks", "holes", "legend", "looks", "presses", "rules", "switches"}

_SHORTEST_LOOSE_WORD = 4
"""A shorter word is part of too many names, so it must begin one."""
_LEAST_LIKENESS = 0.8
"""About one slip in five letters."""
_LONGEST_QUERY = 200
_FILLERS = frozenset(
    ("a", "and", "for", "game", "in", "of", "puzzle", "puzzles", "solution", "solver", "the")
)
"""These words say nothing about which game is meant."""


class Ask(StrEnum):
    """What a player enters besides the lamps."""

    WIRING = "wiring"
    HOLES = "holes"
    GOAL = "goal"


class Variant(NamedTuple):
    """One of the sizes that a game has."""

    label: Message
    board: Board
    """A board at its goal. Where wiring is asked for, a lamp moves itself and a switch nothing."""
    appearance: Appearance


class KnownGame:
    """A puzzle of a video game, with all that is fixed about it."""

    def __init__(self, id: str, text: str) -> None:
        self._data = data = tomllib.loads(text)
        if wrong := (_FIELDS - data.keys()) | (data.keys() - _FIELDS - _OPTIONAL_FIELDS):
            raise ValueError(
                f"{id}: missing or unknown: {sorted(wrong)}. See docs/contributing/extending.md."
            )
        self.id = id
        self.title = Message(data["title"])
        self.instruction = Message(data["instruction"])
        """One sentence that tells the player what to enter."""
        self.legend = Message(data["legend"]) if "legend" in data else None
        """What the numbers and directions of an answer mean in the game, where that is unclear."""
        self.aliases: tuple[str, ...] = tuple(data["aliases"])
        self.sources: tuple[str, ...] = tuple(data["sources"])
        self.asks = frozenset(map(Ask, data.get("asks", ())))

    @cached_property
    def variants(self) -> tuple[Variant, ...]:
        """The sizes of the game, the usual one first."""
        looks = map(Appearance.from_text, self._data.get("looks", ["lamps"]))
        variants = (
            self._variant(layout, look)
            for text, look in zip(self._data["layouts"], cycle(looks))
            for layout in _layouts(text)
        )
        return tuple({str(variant.label): variant for variant in variants}.values())

    def _variant(self, layout: Rules, look: Appearance) -> Variant:
        data = self._data
        options = {"states": len(look.names) or 2, **data.get("rules", {})}
        holes = tuple(place - 1 for place in data.get("holes", ()))
        rules = replace(layout, holes=holes, goal=(), **options)
        rules = rules.with_goal(_goal(data["goal"], look, rules.size))
        if "switches" in data:
            rules = rules.wired(dict.fromkeys(data["switches"], ()))
        elif Ask.WIRING in self.asks:
            rules = rules.wired({lamp: [lamp] for lamp in range(rules.size)})
        elif "presses" in data:
            presses = enumerate(data["presses"])
            rules = rules.wired({cell: [lamp - 1 for lamp in lamps] for cell, lamps in presses})
        label = _label(rules, look)
        if len(data.get("looks", ())) > 1:
            label = Message("{size}, colours: {count}", size=label, count=rules.states)
        return Variant(label, Board(rules, rules.goal), look.fitted(rules))


def _goal(written: str | int | list[int], look: Appearance, size: int) -> str | list[int]:
    """A file's goal as `Rules.with_goal` takes it. The file counts states as the game does."""
    if isinstance(written, str):
        return [look.names.index(written)] * size if written in look.names else written
    numbers = [written] * size if isinstance(written, int) else written
    return [number - look.first for number in numbers]


def search(
    games: Iterable[KnownGame], text: str, say: Callable[[Message], str] = str
) -> list[KnownGame]:
    """The games that have every word of `text`, best first. `say` translates a title."""
    wanted = _words(text)
    needed = [word for word in wanted if word not in _FILLERS] or wanted
    scored = []
    for game in games:
        title = _words(f"{say(game.title)} {game.title}")
        names = title + _words(" ".join([game.id, *game.aliases]))
        if all(_match(word, names) for word in needed):
            in_title = [word for word in wanted if word in title]
            closeness = sum(_match(word, names) for word in wanted) + len(in_title)
            scored.append((closeness, game))
    scored.sort(key=lambda each: (-each[0], say(each[1].title).casefold(), each[1].id))
    return [game for _, game in scored]


def _match(word: str, names: list[str]) -> int:
    """2 for the start of a name, 1 for a part or a misspelling of one, and otherwise 0."""
    if any(name.startswith(word) for name in names):
        return 2
    if len(word) < _SHORTEST_LOOSE_WORD and word.isascii():
        return 0
    # A slip adds or drops one letter at most, so "starve" is no slip for "star".
    as_long = [name for name in names if abs(len(name) - len(word)) <= 1]
    is_near = word in "".join(names) or get_close_matches(word, as_long, cutoff=_LEAST_LIKENESS)
    return 1 if is_near else 0


def _words(text: str) -> list[str]:
    """The words of a text, without case, accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_QUERY].casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'’]", "", letters))


def _layouts(text: str) -> Iterator[Rules]:
    if not (match := _LAYOUT.fullmatch(text)):
        raise ValueError(f"“{text}” is not a layout. See docs/contributing/extending.md.")
    if match[1]:
        for rows, columns in product(_numbers(match[1]), _numbers(match[2])):
            yield Rules(rows, columns)
        return
    for size in _numbers(match[4]):
        yield Rules.hexagon(size) if match[3] == "hex" else Rules(1, size, form=Form(match[3]))


def _numbers(text: str) -> range:
    """The numbers of a text such as "5" or "4-7"."""
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def _label(rules: Rules, appearance: Appearance) -> Message:
    if appearance.style is Style.PINS:
        return Message("Plates: {count}", count=rules.size)
    if rules.form is Form.GRID:
        return Message("{text}", text=f"{rules.rows}×{rules.columns}")
    if rules.form is Form.HEX:
        return Message("A hexagon of {count}", count=rules.size)
    if rules.form is Form.RING:
        return Message("A circle of {count}", count=rules.size)
    return Message("A row of {count}", count=rules.size)
