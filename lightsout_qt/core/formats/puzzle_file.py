"""Text in which lines such as `states: 4` give the rules. `docs/puzzle-file.md` describes it.

With a `lamps:` line it is a puzzle file. Without one, the other lines are read as a bare grid.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from lightsout_qt.core.formats.assembly import assemble
from lightsout_qt.core.formats.context import Context, Drawing
from lightsout_qt.core.formats.errors import (
    blaming,
    check_length,
    for_each_board,
    only,
    too_much_text,
)
from lightsout_qt.core.formats.grids import find_drawings, set_aside
from lightsout_qt.core.formats.keys import RULE_KEYS, Keys, key_of, unknown_key
from lightsout_qt.core.formats.lines import FILLING, Kind, Line, without_comment
from lightsout_qt.core.formats.page import sort_lines
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.text import plain, printable
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import Form, Goal

_MOST_LINES = 30_000
_LIKENESS_OF_A_SLIP = 0.75
_KEY = r'[\s,;"-]{0,40}+([^\W\d_][^:：]{0,80})[:：](.*)'
_WORD = r"(?![xXoO]{2})[^\W\d_]{2}"
_LEGEND = r"(?i)(\S) ?= ?(on|lit|off)\b[\s,;]*"
_HEADING = r"sep=.|\w+ ?=|(?:board|grid|rows):"
"""What Excel, MATLAB and YAML write above rows."""


@dataclass
class _Entry:
    """A key with its value, or a line of other text."""

    line: Line
    key: str = ""
    below: list[Line] = field(default_factory=list)
    """The rows that go on from `lamps` or `goal`."""

    @property
    def rows(self) -> list[Line]:
        return [self.line, *self.below]


def read_lines(text: str, context: Context) -> list[Reading]:
    """The puzzles of a puzzle file, or the boards of a typed text."""
    typed = text.splitlines()
    if len(typed) > _MOST_LINES:
        raise too_much_text()
    check_length("\n".join(line for line in typed if not re.match(r"(?i)\s*press .*:", line)))
    entries = [_entry(number, line, context) for number, line in enumerate(typed, 1)]
    if not any(entry.key == "lamps" for entry in entries):
        return _read_grid(entries, context)
    entries = [entry for entry in entries if entry.line.kind is not Kind.GAP]
    return for_each_board(_split_puzzles(entries), lambda own: _read_puzzle(own, context.branch()))


def read_goal(lines: list[Line], context: Context) -> Goal | Drawing:
    """A goal by its name, or as rows. One line stays one line, to take the shape of the lamps."""
    if named := _named_goal(lines[0].text):
        return named
    with blaming(Message("The goal")):
        own = context.branch()
        if re.search(_WORD, lines[0].text) and sort_lines(lines, own)[0].kind is Kind.TEXT:
            raise InputError(
                "It must be “off”, “on”, “equal”, or a state for each light, not “{text}”.",
                text=lines[0].quoted[:80],
            )
        drawing = only(find_drawings(lines, own))
    context.unread = drawing.context.unread
    return drawing


def titles_among(lines: list[Line], context: Context) -> list[str]:
    """Account for the lines around a puzzle that has keys. Returns the names that they give."""
    texts = [line for line in lines if not re.fullmatch(r"[\s,;=`-]*|\s*```\w+", line.text)]
    for line in texts:
        if not re.search(_WORD, line.text) and not line.quoted.isalpha():
            with blaming(Message("Line {line}", line=line.number)):
                raise InputError("These lights follow neither “lamps:” nor “goal:”.")
    return [set_aside(line, context) for line in texts]


def _named_goal(text: str) -> Goal | None:
    return Goal(text.lower()) if text.lower() in list(Goal) else None


def _entry(number: int, typed: str, context: Context) -> _Entry:
    """What a line is. A comment or a legend leaves a gap. Only a name is kept as it was typed."""
    text = without_comment(plain(typed))
    if not any(map(str.isalpha, plain(typed))):
        return _Entry(Line(number, text))
    if match := re.fullmatch(_KEY, typed):
        key = key_of(match[1]) or key_of(plain(match[1]))
        if key == "name":
            return _Entry(Line(number, printable(match[2].strip(FILLING)), Kind.NAME), key)
        if key:
            value = without_comment(plain(match[2])).strip(FILLING)
            return _Entry(Line(number, "" if value == "|" else value), key)
        _refuse_mistyped_key(match[1].strip(), number)
    bare = text.strip(FILLING)
    if modulus := re.fullmatch(r"\(mod (\d)\)", bare):
        return _Entry(Line(number, modulus[1]), "states")
    if bare and not re.sub(_LEGEND, "", bare):
        for symbol, state in re.findall(_LEGEND, bare):
            context.legend[symbol] = 0 if state.lower() == "off" else 1
        return _Entry(Line(number, "", Kind.GAP))
    is_comment = typed.strip(FILLING) and not bare and plain(typed) != text
    if is_comment or re.fullmatch(_HEADING, text.strip(" ")):
        return _Entry(Line(number, "", Kind.GAP))
    return _Entry(Line(number, text))


def _refuse_mistyped_key(word: str, number: int) -> None:
    from difflib import get_close_matches  # A plain board is solved sooner without it.

    stem = word.lower().partition(" ")[0]
    if get_close_matches(stem, ["lamps", "press", *RULE_KEYS], cutoff=_LIKENESS_OF_A_SLIP):
        with blaming(Message("Line {line}", line=number)):
            raise unknown_key(word)


def _take_keys(entries: list[_Entry], context: Context) -> Keys:
    """The keys of one puzzle. The context goes on under them."""
    keys = Keys()
    for entry in entries:
        with blaming(Message("Line {line}", line=entry.line.number)):
            keys.take(entry.key, entry.line.text)
    context.hints = keys.added_to(context.hints)
    for entry in entries:
        if entry.key == "goal":
            keys.goal = read_goal(entry.rows, context)
    return keys


def _read_grid(entries: list[_Entry], context: Context) -> list[Reading]:
    keyed: list[_Entry] = []
    free: list[Line] = []
    goal = None
    for entry in entries:
        line = entry.line
        if entry.key == "goal" and re.fullmatch(r"[1-9]\d", line.text):
            free.append(Line(line.number, f"Goal: {line.text}", Kind.TITLE))  # Presses to beat.
        elif entry.key not in ("", "name"):
            keyed.append(entry)
            free.append(Line(line.number, ""))
            goal = entry if entry.key == "goal" and not line.text else None
        elif goal and _continues_goal(goal, line):
            goal.below.append(line)
        else:
            free.append(line)
            goal = None
    keys = _take_keys(keyed, context)
    drawings = find_drawings(free, context)
    names = [line.text for line in free if line.kind is Kind.NAME]
    if len(drawings) == 1 and names:
        keys.take("name", names[0])
    if len(drawings) > 1 and keyed and keyed[-1].line.number > drawings[0].first_line:
        raise InputError(
            "It is unclear which board line {line} is about. Start each board with “lamps:”.",
            line=keyed[-1].line.number,
        )
    return assemble(drawings, keys)


def _continues_goal(goal: _Entry, line: Line) -> bool:
    """Around a bare grid, the rows of a goal end at a gap or a title such as `Start:`."""
    if not any(row.text for row in goal.below):
        return True
    return bool(line.text.strip(" ")) and not line.quoted.endswith(":")


def _split_puzzles(entries: list[_Entry]) -> list[list[_Entry]]:
    lamps = [index for index, entry in enumerate(entries) if entry.key == "lamps"]
    cuts = [_cut_between(entries, above, below) for above, below in pairwise(lamps)]
    return [entries[start:stop] for start, stop in pairwise([0, *cuts, len(entries)])]


def _cut_between(entries: list[_Entry], above: int, below: int) -> int:
    """Keys come in any order, so between two `lamps` there must be one clear place to cut."""
    texts = {i: entries[i].line.quoted for i in range(above + 1, below) if not entries[i].key}
    dividers = [index for index, text in texts.items() if re.fullmatch("-{3,}", text)]
    gaps = [index for index, text in texts.items() if not text and texts.get(index - 1) != ""]
    if dividers:
        cut = dividers[-1]
        before = texts.get(cut - 1, "")
        may_be_row = "-" in before and len(before) == len(texts[cut]) and before != texts[cut]
        if not may_be_row:
            entries[cut] = _Entry(Line(entries[cut].line.number, ""))
            return cut
    elif len(gaps) == 1 and not _has_heading(entries):
        return gaps[0]
    raise InputError(
        "It is unclear where the puzzle of line {line} begins. Give each puzzle its own "
        "keys, and put a line --- between them.",
        line=entries[below].line.number,
    )


def _has_heading(entries: list[_Entry]) -> bool:
    """Whether rules stand apart at the top, where they may be meant for every puzzle."""
    has_rule = False
    for entry in entries:
        if entry.key == "lamps":
            break
        has_rule = has_rule or entry.key not in ("", "name")
        if has_rule and not entry.key and not entry.line.quoted:
            return True
    return False


def _read_puzzle(entries: list[_Entry], context: Context) -> list[Reading]:
    keyed: list[_Entry] = []
    free: list[Line] = []
    for entry in entries:
        if entry.key:
            keyed.append(entry)
            continue
        _refuse_lost_wiring(entry.line)
        if keyed and _takes_rows(keyed[-1]):
            keyed[-1].below.append(entry.line)
        else:
            free.append(entry.line)
    keys = _take_keys(keyed, context)
    titles = titles_among(free, context)
    lamps = next(entry for entry in keyed if entry.key == "lamps")
    drawing = only(find_drawings(lamps.rows, context))
    drawing.name = drawing.name or next(filter(None, titles), "")
    if lamps.line.text and context.hints.layout in (Form.HEX, Form.CUBE):
        drawing.indents = ()  # The key has pushed the first row aside.
    return assemble([drawing], keys)


def _takes_rows(entry: _Entry) -> bool:
    return entry.key == "lamps" or (entry.key == "goal" and not _named_goal(entry.line.text))


def _refuse_lost_wiring(line: Line) -> None:
    """A line such as `lever A: 1 2` lists lamps, so it is never offered for skipping."""
    match = re.fullmatch(r"(\D[^:]* [^\s\d]+): *[1-9]\d*(?:[ ,-]+[1-9]\d*)*", line.quoted)
    if match:
        with blaming(Message("Line {line}", line=line.number)):
            raise unknown_key(match[1])
