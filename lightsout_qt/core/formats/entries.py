"""A puzzle file cut into keys with their values, and a file of several into puzzles."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from lightsout_qt.core.formats.decoding import plain
from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    check_length,
    too_many_boards,
    too_much_text,
)
from lightsout_qt.core.formats.grid.lines import is_prose
from lightsout_qt.core.formats.keys import NAME_KEYS, PRESS_KEY, RULE_KEYS
from lightsout_qt.core.messages import InputError

_MOST_LINES = 30_000
_KEY = re.compile(r"[\s>*•,;\"'-]{0,40}+([^\W\d_][^:：]{0,80}?)[\s*\"']{0,9}[:：]\*{0,2}")
_ASSIGNMENT = re.compile(r"\s{0,40}+([^\W\d_][^=]{0,80}?)\s{0,9}=")
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#|//)\s?(?![xXoO]+\b)(?=[^\W\d_]{2}|\w+ \w{3}).*")
_PRESS_LINE = re.compile(r"\W{0,40}(?:press|switch|button)[^:=]{0,80}[:=]", re.IGNORECASE)
_DIVIDER = re.compile(r"\s*(?:-{3,}|={3,}|```\w*)\s*")
_FILLING = " \t,;"


@dataclass
class Entry:
    line: int
    key: str
    """One of the keys, or nothing for a line that has none."""
    value: str
    word: str = ""
    """The name after `press`, or the word before a colon that is no key."""
    below: list[str] = field(default_factory=list)
    """The lines up to the next key."""
    after_gap: bool = False

    @property
    def is_divider(self) -> bool:
        return not self.key and not self.value

    @property
    def is_text(self) -> bool:
        return not self.key and bool(self.value)

    @property
    def rows(self) -> str:
        """The whole value, after as many empty lines as keep the numbers of its own."""
        padding = "\n" * (self.line - 1) if self.key in ("lamps", "goal") else ""
        return padding + "\n".join([self.value, *self.below])


def split_entries(text: str) -> list[Entry]:
    if text.count("\n") > _MOST_LINES:
        raise too_much_text()
    lines = text.splitlines()
    check_length("\n".join(line for line in lines if not _PRESS_LINE.match(line)))
    entries: list[Entry] = []
    after_gap = False
    for number, typed in enumerate(lines, 1):
        line = _COMMENT.sub("", plain(typed)) if "#" in typed or "//" in typed else plain(typed)
        last = entries[-1] if entries else None
        if entry := _keyed(number, typed):
            entries.append(entry)
        elif last and _continues(last, line):
            last.below.append(line)
        elif line.strip(_FILLING) and not line.lstrip().startswith("#"):
            word = match[1] if (match := _KEY.match(line)) else ""
            text = "" if _DIVIDER.fullmatch(line) else line.strip(_FILLING + '"')
            entries.append(Entry(number, "", text, word))
        if entries and entries[-1].line == number:
            entries[-1].after_gap = after_gap
        after_gap = not typed.strip(_FILLING)
    return entries


def _keyed(number: int, typed: str) -> Entry | None:
    """Names are taken as they were typed, and everything else in its plain form."""
    match = _KEY.match(typed) or _ASSIGNMENT.match(typed)
    if match is None:
        return None
    word, value = plain(match[1]).lower(), typed[match.end() :].strip(_FILLING)
    if word in NAME_KEYS:
        return Entry(number, "name", value.strip('"'))
    value = _COMMENT.sub("", plain(value))
    if word != "lamps" and word not in ("goal", "target"):
        value = value.partition("#")[0]
    value = value.strip(_FILLING + '"')
    if press := PRESS_KEY.fullmatch(typed[match.start(1) : match.end()].rstrip(":：=").rstrip()):
        return Entry(number, "press", value, press[1])
    key = word if word == "lamps" else RULE_KEYS.get(word)
    return Entry(number, key, value) if key else None


def _continues(entry: Entry, line: str) -> bool:
    """Whether a line without a key belongs to the value before it."""
    if entry.key not in ("lamps", "goal"):
        wraps = entry.key == "press" and line[:1].isspace()
        waits = entry.key and not entry.rows.strip() and not _KEY.match(line)
        return bool(line.strip() and (wraps or (waits and entry.key != "press")))
    if entry.key == "goal" and is_prose(entry.value):
        return False
    drawn = "".join([entry.value, *entry.below[:9]])
    if _DIVIDER.fullmatch(line):
        symbols = set("".join(drawn.split())) - {"-"}
        return line.strip()[0] == "-" and len(symbols) < 2 and symbols.isdisjoint("0123456789.")
    if key := _KEY.match(line):
        return key[1][-1].isdecimal() and key[1].lower().startswith("r")  # Row 1: 0110
    return not is_prose(line) or (entry.key == "goal" and not drawn.strip())


def split_puzzles(entries: list[Entry]) -> list[list[Entry]]:
    """Keys come in any order, so between two `lamps` there must be one clear place to cut."""
    lamps = [index for index, entry in enumerate(entries) if entry.key == "lamps"]
    if len(lamps) > MAX_BOARDS:
        raise too_many_boards()
    opening = next(entry.key for entry in entries if entry.key)
    cuts = [0]
    for above, below in pairwise(lamps):
        between = range(above + 1, below + 1)
        signs = (
            [index + 1 for index in between if entries[index].is_divider][-1:],
            [index for index in between if entries[index].after_gap],
            [index for index in between if entries[index].is_text],
            [index for index in between if entries[index].key == opening],
        )
        cut = next((found[0] for found in signs if len(found) == 1), None)
        shared_heading = entries[lamps[0]].after_gap and opening != "lamps" and cut == below
        if cut is None or (shared_heading and not signs[0]):
            raise InputError(
                "It is unclear where the puzzle of line {line} begins. Give each puzzle its own "
                "keys, and put a line --- between them.",
                line=entries[below].line,
            )
        cuts.append(cut)
    return [entries[start:stop] for start, stop in pairwise([*cuts, len(entries)])]
