"""Text in which lines such as `states: 4` give the rules. `docs/puzzle-file.md` describes it.

With a `lamps:` line it is a puzzle file. Without one, the other lines are read as a typed grid.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import pairwise

from lightsout_qt.core.formats.assembly import assemble
from lightsout_qt.core.formats.cells import find_boards
from lightsout_qt.core.formats.context import RawBoard, TextContext
from lightsout_qt.core.formats.errors import (
    blaming,
    check_length,
    for_each_board,
    only,
    too_much_text,
)
from lightsout_qt.core.formats.keys import (
    MISTYPED_KEYS,
    RULE_KEYS,
    Keys,
    key_of,
    named_goal,
    unknown_key,
    unnamed_switches,
)
from lightsout_qt.core.formats.legend import known_words
from lightsout_qt.core.formats.lines import is_prose, unexplained_words
from lightsout_qt.core.formats.remarks import check_remark, rule_in_words, take_legend
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.text import plain
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import Form, Goal

_MOST_LINES = 30_000
_FILLING = " \t,;"
_YAML_BLOCKS = ("|", "|-", ">-")
_KEY = re.compile(r"[\s>*•,;\"'-]{0,40}+([^\W\d_][^:：]{0,80}?)[\s*\"']{0,9}[:：]\*{0,2}")
_ASSIGNMENT = re.compile(r"\s{0,40}+([^\W\d_][^=]{0,80}?)\s{0,9}=")
_COMMENT = re.compile(
    r"(?:^|(?<=\s))(?:#|//)\s?(?![xXoO]+\b)(?=[^\W\d_]{2}|\w+ (?:\w{3}|= |is )).*"
)
_PRESS_LINE = re.compile(r"\W{0,40}(?:press|switch|button)[^:=]{0,80}[:=]", re.IGNORECASE)
_DIVIDER = re.compile(r"\s*(?:-{3,}|={3,}|```\w*)\s*")
_RULE_LIKE_VALUE = re.compile(r"yes|no|true|false|\[[0-9, ]*\]|[0-9]+(?:[ ,]+[0-9]+)+", re.I)
# A line such as `lever A: 1 2` or `B -> 2 3`, which lists lamps by their numbers.
_WIRING_LINE = re.compile(
    r"(?i)\W{0,9}(?!row|line|case|level|board|linha|ряд)"
    r"((?:([^\W\d_]+)[ _]?)??[^\W_]{1,2}|([a-z]+) [a-z]+)"
    r" *(?::|=|->|→)"
    r"[ \[(]*+[1-9]\d?(?:[ ,-]++[1-9]\d?)*+[ \]),;]*"
)
_SWITCH_WORDS = ("lever", "toggle", "plate", "pad", "dial", "knob", "handle", "valve", "click")
_LAMPS_LINE = re.compile(
    r"(?i)\W{0,9}(?:(?:lights?|lamp|state|start)\b.*[:=].|\w{3,}: *\S[ ,]+\S[ ,])"
)
_WITHOUT_COLON = re.compile(r"(?i)\s*(?:lamps|press \w+)(?: +\d+){2,}\s*")


@dataclass
class _Entry:
    """A key with its value, or a line of other text."""

    line: int
    key: str
    """One of the keys, or nothing for a line that has none."""
    value: str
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
    def is_press(self) -> bool:
        return self.key.startswith("press ")

    @property
    def rows(self) -> str:
        """The whole value, after as many empty lines as keep the numbers of its own."""
        padding = "\n" * (self.line - 1) if self.key in ("lamps", "goal") else ""
        return padding + "\n".join([self.value, *self.below])


def read_lines(text: str, context: TextContext) -> list[Reading]:
    """The puzzles of a puzzle file, or the boards of a typed text."""
    if text.count("\n") > _MOST_LINES:
        raise too_much_text()
    lines = text.splitlines()
    check_length("\n".join(line for line in lines if not _PRESS_LINE.match(line)))
    keyed = {n: entry for n, line in enumerate(lines, 1) if (entry := _keyed(n, line))}
    for number, line in enumerate(lines, 1):
        is_free = number not in keyed or not keyed[number].key.startswith(("name", "press"))
        if is_free and (left := take_legend(plain(line), context)) != plain(line):
            lines[number - 1] = left
    entries = _split_entries(lines, keyed, context)
    if not any(entry.key == "lamps" for entry in entries):
        return _read_grid(list(map(plain, lines)), entries, context)
    return for_each_board(_split_puzzles(entries), lambda own: _read_puzzle(own, context.branch()))


def adopt_keys(keys: Keys, context: TextContext) -> None:
    """Read on under these keys, beginning with the goal."""
    context.hints = keys.added_to(context.hints)
    if "goal" in keys.given:
        keys.goal = _read_goal(keys.given["goal"], context)


def _read_goal(text: str, context: TextContext) -> Goal | RawBoard:
    """A goal in words, or as rows. One line stays one line, to take the shape of the lamps."""
    if goal := named_goal(text.strip()):
        return goal
    with blaming(Message("The goal")):
        text = re.sub(r"(?i)\ball\b", "", text)
        words = known_words(context) | unexplained_words(text.split("\n"))
        if re.fullmatch(r"[a-z ]+", text.strip()) and is_prose(text.strip(), words):
            raise InputError("It is off, on, equal, or a state for each lamp.")
        return only(find_boards(text, context, folds=False))


def _keyed(number: int, typed: str) -> _Entry | None:
    """Names are taken as they were typed, and everything else in its plain form."""
    match = _KEY.match(typed) or _ASSIGNMENT.match(typed)
    if match is None or (key := key_of(match[1])) is None:
        return None
    value = typed[match.end() :].strip(_FILLING)
    if key == "name":
        return _Entry(number, key, value.strip('"'))
    value = _COMMENT.sub("", plain(value))
    value = (value if key in ("lamps", "goal") else value.partition("#")[0]).strip(_FILLING + '"')
    return _Entry(number, key, "" if value in _YAML_BLOCKS else value)


def _split_entries(
    lines: list[str], keyed: dict[int, _Entry], context: TextContext
) -> list[_Entry]:
    entries: list[_Entry] = []
    words = known_words(context)
    after_gap = False
    for number, typed in enumerate(lines, 1):
        line = "" if number in keyed else _COMMENT.sub("", plain(typed))
        if entry := keyed.get(number):
            entries.append(entry)
            if entry.key in ("states", "look"):
                words |= _words_under(entry, context)
        elif entries and _continues(entries[-1], line, words):
            entries[-1].below.append(line)
        elif line.strip(_FILLING) and not line.lstrip().startswith("#"):
            text = "" if _DIVIDER.fullmatch(line) else line.strip(_FILLING + '"')
            entries.append(_Entry(number, "", text))
        if entries and entries[-1].line == number:
            entries[-1].after_gap = after_gap
        after_gap = not typed.strip(_FILLING)
    return entries


def _words_under(entry: _Entry, context: TextContext) -> set[str]:
    """The letters and words that this key makes states. A bad value is reported later."""
    keys = Keys()
    with suppress(InputError):
        keys.take(entry.key, entry.value)
    return known_words(context.branch(keys.added_to(context.hints)))


def _continues(entry: _Entry, line: str, words: set[str]) -> bool:
    """Whether a line without a key belongs to the value before it."""
    if entry.is_press:
        return bool(line.strip()) and line[0].isspace()
    if entry.key not in ("lamps", "goal"):
        return bool(entry.key and line.strip() and not (entry.rows.strip() or _KEY.match(line)))
    if entry.key == "goal" and is_prose(entry.value):
        return False
    drawn = "".join([entry.value, *entry.below[:9]])
    if _DIVIDER.fullmatch(line):
        symbols = set("".join(drawn.split())) - {"-"}
        return line.strip()[0] == "-" and len(symbols) < 2 and symbols.isdisjoint("0123456789.")
    if key := _KEY.match(line):
        return key[1][-1].isdecimal() and key[1].lower().startswith("r")  # Row 1: 0110
    if not is_prose(line, words) or (entry.key == "goal" and not drawn.strip()):
        return True
    # Rows of letters or colours go on from the key, or from others like them.
    lettered = all(map(str.isalpha, drawn.split()))
    return lettered and (line.strip().isupper() or bool(unexplained_words([line])))


def _split_puzzles(entries: list[_Entry]) -> list[list[_Entry]]:
    """Keys come in any order, so between two `lamps` there must be one clear place to cut."""
    lamps = [index for index, entry in enumerate(entries) if entry.key == "lamps"]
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


def _read_puzzle(entries: list[_Entry], context: TextContext) -> list[Reading]:
    keys = Keys(lamps=True)
    for entry in entries:
        with blaming(Message("Line {line}", line=entry.line)):
            if entry.key:
                keys.take(entry.key, entry.rows)
            elif entry.is_text:
                _refuse_lost_rule(entry.value)
    texts = [entry for entry in entries if entry.is_text]
    skipped = [entry for entry in texts if not _take_remark(entry.value, keys, context)]
    context.skip_text([entry.line for entry in skipped])
    adopt_keys(keys, context)
    lamps = next(entry for entry in entries if entry.key == "lamps")
    words = known_words(context) | unexplained_words([lamps.value])
    if is_prose(lamps.value, words) and not lamps.below:
        raise InputError("Write the states after “lamps:” as digits, such as 1 0 1.")
    boards = find_boards(lamps.rows, context, folds=False)
    title = keys.given.get("name", entries[0].value if entries[0] in skipped else "").strip()
    for board in boards:
        board.name = board.name or title
        if lamps.value and context.hints.layout in (Form.HEX, Form.CUBE):
            board.indents = ()  # The key has pushed the first row aside.
    return assemble(boards, keys)


def _read_grid(lines: list[str], entries: list[_Entry], context: TextContext) -> list[Reading]:
    """Around a bare grid, a line is a rule only if its value makes sense as one."""
    keys, taken = Keys(), []
    for entry in entries:
        own = replace(entry, below=[]) if entry.value else entry
        if _is_rule(own, context):
            with blaming(Message("Line {line}", line=own.line)):
                keys.take(own.key, own.rows)
            taken.append(own.line)
            lines[own.line - 1 : own.line + len(own.below)] = [""] * (1 + len(own.below))
    _refuse_wiring_without_keys(lines)
    names = {entry.line for entry in entries if entry.key == "name"}
    for number, line in enumerate(lines, 1):
        if number not in names and _take_remark(line, keys, context):
            taken.append(number)
            lines[number - 1] = ""
    adopt_keys(keys, context)
    boards = find_boards("\n".join(lines), context, folds=keys.folds)
    if len(boards) > 1 and taken and max(taken) > boards[0].first_line:
        raise InputError(
            "It is unclear which board line {line} is about. Start each board with “lamps:”.",
            line=max(taken),
        )
    return assemble(boards, keys)


def _take_remark(line: str, keys: Keys, context: TextContext) -> bool:
    """Whether a line without a key was understood as a rule. Keys win over it."""
    if not re.search(r"[^\W\d_]{2}", line):
        return False
    rule = rule_in_words(line)
    if rule is None or rule[0] in keys.given:
        if rule is None or rule[0] == "goal":
            check_remark(line, context, has_goal="goal" in keys.given)
        return False
    keys.take(*rule)
    context.note(Message("“{text}” was read as “{key}”.", text=line.strip(), key=": ".join(rule)))
    return True


def _is_rule(entry: _Entry, context: TextContext) -> bool:
    if entry.is_press:  # To skip a faulty one would change the puzzle.
        return entry.key.lower() not in ("press count", "press limit", "press presses")
    if entry.key not in RULE_KEYS:
        return False
    try:
        Keys().take(entry.key, entry.rows)
        if entry.key == "goal" and isinstance(_read_goal(entry.rows, context), RawBoard):
            # A number of presses to beat is no pattern.
            return not re.fullmatch(r"\s*\d\d?(?: [a-z]+)?\W*", entry.rows)
    except InputError:
        return False
    return True


def _refuse_lost_rule(text: str) -> None:
    """Text may be skipped, but not a mistyped key or a row that belongs to nothing."""
    word, _, value = re.sub("[:=]", " ", text).strip().partition(" ")
    close = get_close_matches(word[:20].lower(), ["lamps", "press", *MISTYPED_KEYS], 1, 0.75)
    if key := _KEY.match(text):
        if key[1].lower() in ("press", "switches", "buttons"):
            raise unnamed_switches(key[1])
        if close or _RULE_LIKE_VALUE.fullmatch(text[key.end() :].strip()):
            raise unknown_key(key[1])
    _refuse_wiring_without_keys([text], in_file=True)
    if (close or key_of(word) in RULE_KEYS) and value and (" " not in value or value[-1].isdigit()):
        raise InputError("A colon is missing after the key.")
    if not any(map(str.isalpha, text)):
        raise InputError("These lights follow neither “lamps:” nor “goal:”.")


def _refuse_wiring_without_keys(lines: list[str], *, in_file: bool = False) -> None:
    """Such lines would otherwise pass for rows."""
    wiring = [match for line in lines if (match := _WIRING_LINE.fullmatch(line))]
    has_lamps = any(_LAMPS_LINE.match(line) for line in lines)
    if any(map(_WITHOUT_COLON.fullmatch, lines)):
        raise InputError("A colon is missing after the key.")
    names_a_lamp = any(re.search("[2-9]", match[0][match.end(1) :]) for match in wiring)
    for match in wiring:
        is_switch = (match[2] or match[3] or "").lower() in _SWITCH_WORDS
        is_named = in_file and re.fullmatch(r"\w+ \w", match[1])
        if is_switch or is_named or (has_lamps and len(wiring) > 1 and names_a_lamp):
            raise unknown_key(match[1])
