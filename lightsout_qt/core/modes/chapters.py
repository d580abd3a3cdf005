"""The journey's chapters. `docs/contributing/extending.md` describes their files.

A chapter is a puzzle file. Its comments hold the story, and a stamp with each drawing's code and
minimum. Only those are read here, since progress is counted at every launch and reading 120
drawings would take far too long for that. `scripts/journey.py` writes the stamps.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lightsout_qt.core.formats.codes import decode
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board

DIVIDER = "\n===\n"
_FIELD = re.compile(r"^(?:# )?(Chapter|Introduction|Ending|name|Tip|Code|Minimum): (.+)", re.M)


class Puzzle(NamedTuple):
    """One puzzle of the journey. They are numbered from 1 across all chapters."""

    number: int
    name: Message
    code: str
    """Its code, in lower case as the stored data has it."""
    minimum: int
    tip: Message | None

    @property
    def board(self) -> Board:
        return decode(self.code)


class Chapter(NamedTuple):
    """The puzzles of one file, and their story."""

    title: Message
    introduction: Message
    ending: Message
    puzzles: tuple[Puzzle, ...]

    def texts(self) -> Iterator[Message]:
        """All that there is to translate."""
        yield from (self.title, self.introduction, self.ending)
        for puzzle in self.puzzles:
            yield from filter(None, (puzzle.name, puzzle.tip))


class Journey:
    """Every chapter and every puzzle, in the order of play."""

    def __init__(self, files: Iterable[tuple[str, str]]) -> None:
        """Takes the name and the text of each chapter's file, in the order of play."""
        self.chapters: list[Chapter] = []
        self.puzzles: list[Puzzle] = []
        for name, text in files:
            try:
                self.chapters.append(_read_chapter(text, len(self.puzzles) + 1))
            except KeyError as missing:
                raise ValueError(
                    f"{name} lacks a line {missing}. See docs/contributing/extending.md."
                ) from None
            self.puzzles += self.chapters[-1].puzzles

    def find(self, code: str | None) -> Puzzle | None:
        return next((puzzle for puzzle in self.puzzles if puzzle.code == code), None)

    def chapter_of(self, puzzle: Puzzle) -> Chapter:
        return next(each for each in self.chapters if puzzle.number <= each.puzzles[-1].number)


def _read_chapter(text: str, first_number: int) -> Chapter:
    story, *parts = (dict(_FIELD.findall(part)) for part in text.split(DIVIDER))
    if not parts:
        raise KeyError("name")
    puzzles = tuple(
        Puzzle(
            number,
            Message(part["name"]),
            part["Code"].lower(),
            int(part["Minimum"]),
            Message(part["Tip"]) if "Tip" in part else None,
        )
        for number, part in enumerate(parts, first_number)
    )
    title, introduction, ending = (story[key] for key in ("Chapter", "Introduction", "Ending"))
    return Chapter(Message(title), Message(introduction), Message(ending), puzzles)
