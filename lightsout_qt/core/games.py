"""Puzzles of known video games. Each is a data file, which `docs/known-games.md` describes."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from lightsout_qt.core.formats.reader import only, read_boards
from lightsout_qt.core.formats.symbols import HOLE
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.appearance import Appearance, Style
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Form, Rules

_LAYOUT = re.compile(r"grid (\d+)x(\d+)|(row|ring|hex) (\d+)(?:-(\d+))?")
_FIELDS = {"title", "aliases", "instruction", "sources", "layouts", "rules"}
_OPTIONAL_FIELDS = {"asks", "holes", "looks", "switches"}


class Ask(StrEnum):
    """What a player enters besides the lamps."""

    WIRING = "wiring"
    HOLES = "holes"
    GOAL = "goal"


class Variant(NamedTuple):
    """One of the sizes that a game has."""

    label: Message
    board: Board
    """At its goal. Where the wiring is asked for, a lamp moves itself and a switch nothing."""
    appearance: Appearance


class KnownGame:
    """A puzzle of a video game, with all that is fixed about it."""

    def __init__(self, id: str, text: str) -> None:
        self._data = data = tomllib.loads(text)
        if wrong := (_FIELDS - data.keys()) | (data.keys() - _FIELDS - _OPTIONAL_FIELDS):
            raise ValueError(f"{id}: missing or unknown: {sorted(wrong)}. See docs/known-games.md.")
        self.id = id
        self.title = Message(data["title"])
        self.instruction = Message(data["instruction"])
        """One sentence that tells the player what to enter."""
        self.aliases: tuple[str, ...] = tuple(data["aliases"])
        self.sources: tuple[str, ...] = tuple(data["sources"])
        self.asks = frozenset(map(Ask, data.get("asks", ())))

    @cached_property
    def variants(self) -> tuple[Variant, ...]:
        """The usual one comes first."""
        return tuple(
            self._variant(layout, look)
            for text in self._data["layouts"]
            for layout in _layouts(text)
            for look in self._data.get("looks", [""])
        )

    def _variant(self, layout: Rules, look: str) -> Variant:
        holes = self._data.get("holes", ())
        # 1 is a state whether they count from 0 or from 1.
        rows = (
            "".join(HOLE if (lamp or 0) + 1 in holes else "1" for lamp in line)
            for line in layout.frame.lines
        )
        lines = [f"layout: {layout.form}", f"lamps: {'/'.join(rows)}/", self._data["rules"]]
        reading = only(read_boards("\n".join([*lines, look and f"look: {look}"])))
        rules = reading.board.rules
        if Ask.WIRING in self.asks:
            switches: dict[int | str, list[int]] = {n: [] for n in self._data.get("switches", ())}
            rules = rules.wired(switches or {lamp: [lamp] for lamp in range(rules.size)})
        label = _label(rules, reading.appearance)
        if look:
            label = Message("{size}, colours: {count}", size=label, count=rules.states)
        return Variant(label, Board(rules, rules.goal), reading.appearance)


def search(
    games: Iterable[KnownGame], text: str, say: Callable[[Message], str] = str
) -> list[KnownGame]:
    """The games that have every word of `text`, or else most of them. `say` translates a title."""
    wanted = _words(text)
    scored = []
    for game in games:
        title = _words(f"{say(game.title)} {game.title}")
        names = title + _words(" ".join([game.id, *game.aliases]))
        scores = [_match(word, names) for word in wanted]
        closeness = sum(scores) + sum(word in title for word in wanted)
        scored.append((sum(map(bool, scores)), closeness, game))
    most = max((found for found, _, _ in scored), default=0)
    if 2 * most < len(wanted):
        return []
    scored.sort(key=lambda each: (-each[1], say(each[2].title).casefold(), each[2].id))
    return [game for found, _, game in scored if found == most]


def _match(word: str, names: list[str]) -> int:
    """2 for the start of a name, 1 for a part or a misspelling of one, and otherwise 0."""
    if any(name.startswith(word) for name in names):
        return 2
    if len(word) < 4 and word.isascii():
        return 0
    return int(word in "".join(names) or bool(get_close_matches(word, names, cutoff=0.8)))


def _words(text: str) -> list[str]:
    """Without case, accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'’]", "", letters))


def _layouts(text: str) -> Iterator[Rules]:
    if not (match := _LAYOUT.fullmatch(text)):
        raise ValueError(f"“{text}” is not a layout. See docs/known-games.md.")
    if match[1]:
        yield Rules(int(match[1]), int(match[2]))
        return
    for size in range(int(match[4]), int(match[5] or match[4]) + 1):
        yield Rules.hexagon(size) if match[3] == "hex" else Rules(1, size, form=Form(match[3]))


def _label(rules: Rules, appearance: Appearance) -> Message:
    if appearance.style is Style.PINS:
        return Message("Plates: {count}", count=rules.size)
    if rules.form is Form.GRID:
        return Message("{text}", text=f"{rules.rows}×{rules.columns}")
    if rules.form is Form.HEX:
        return Message("A hexagon of {count}", count=rules.size)
    if rules.form is Form.RING:
        return Message("A ring of {count}", count=rules.size)
    return Message("A row of {count}", count=rules.size)
