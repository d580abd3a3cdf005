"""Text in which lines such as `states: 4` give the rules. `docs/puzzle-file.md` describes it.

With a `lamps:` line it is a puzzle file. Without one, the other lines are read as a typed grid.
"""

import re
from dataclasses import replace

from lightsout_qt.core.formats.assembly import assemble, with_keys
from lightsout_qt.core.formats.decoding import plain
from lightsout_qt.core.formats.entries import Entry, split_entries, split_puzzles
from lightsout_qt.core.formats.errors import blaming, board_among, several_boards
from lightsout_qt.core.formats.grid import find_sketches
from lightsout_qt.core.formats.grid.lines import is_prose
from lightsout_qt.core.formats.keys import RULE_KEYS, Keys, given_twice, named_goal, unknown_key
from lightsout_qt.core.formats.results import Hints, Reading
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.formats.writer import THREE_STATES_MARK
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import Form, Goal

_RULE_LIKE_VALUE = re.compile(r"yes|no|true|false|[0-9]+(?:[ ,]+[0-9]+)+", re.IGNORECASE)


def read_lines(text: str, hints: Hints) -> list[Reading]:
    if text.endswith(THREE_STATES_MARK) and "\n" in text:
        text, hints = text.removesuffix(THREE_STATES_MARK), replace(hints, states=3)
    entries = split_entries(text)
    if not any(entry.key == "lamps" for entry in entries):
        return _read_grid(text, entries, hints)
    puzzles, readings = split_puzzles(entries), []
    for number, puzzle in enumerate(puzzles, 1):
        with blaming(board_among(number, len(puzzles))):
            readings += _read_puzzle(puzzle, hints)
    return readings


def goal_sketch(text: str, hints: Hints) -> Goal | Sketch:
    """A goal in words, or as rows. One line stays one line, to take the shape of the lamps."""
    if goal := named_goal(text.strip()):
        return goal
    with blaming(Message("The goal")):
        text = re.sub(r"(?i)\ball\b", "", text)
        if len(set(re.findall(r"[^\W\d_]", text))) > 2 and re.fullmatch(r"\s*[a-z ]+\s*", text):
            raise InputError("It is off, on, equal, or a state for each lamp.")
        sketches = find_sketches(text, Ledger(hints), folds=False)
        if len(sketches) > 1:
            raise several_boards()
    return sketches[0]


def _read_puzzle(entries: list[Entry], hints: Hints) -> list[Reading]:
    keys, given = Keys(lamps=True), dict[str, Entry]()
    for entry in entries:
        with blaming(Message("Line {line}", line=entry.line)):
            _take(entry, keys, given)
    ledger = Ledger(with_keys(hints, keys))
    texts = [entry for entry in entries if entry.is_text]
    ledger.skip_text([entry.line for entry in texts])
    if "goal" in given:
        keys.goal = goal_sketch(given["goal"].rows, ledger.hints)
    if is_prose(given["lamps"].value, ledger.hints.states) and not given["lamps"].below:
        raise InputError("Write the states after “lamps:” as digits, such as 1 0 1.")
    sketches = find_sketches(given["lamps"].rows, ledger, folds=False)
    title = given.get("name") or next((e for e in texts if e is entries[0]), None)
    for sketch in sketches:
        sketch.name = sketch.name or (title.value if title else "")
        if given["lamps"].value and ledger.hints.layout in (Form.HEX, Form.CUBE):
            sketch.indents = ()  # The key has pushed the first row aside.
    return assemble(sketches, keys)


def _take(entry: Entry, keys: Keys, given: dict[str, Entry]) -> None:
    if entry.key == "press":
        keys.add_press(entry.word, entry.rows)
    elif entry.is_text:
        _refuse_lost_rule(entry)
    elif entry.key in given:
        raise given_twice(entry.key)
    elif entry.key:
        given[entry.key] = entry
        if entry.key in RULE_KEYS and entry.key != "goal":
            keys.set(entry.key, entry.rows.strip())


def _refuse_lost_rule(entry: Entry) -> None:
    """Text may be skipped, but not a mistyped key or a row that belongs to nothing."""
    from difflib import get_close_matches  # Seldom needed, and slow to load.

    known = ["lamps", "press", *dict.fromkeys(RULE_KEYS.values())]
    word, _, value = re.sub("[:=]", " ", entry.value).strip().partition(" ")
    close = get_close_matches(word[:20].lower(), known, n=1, cutoff=0.75)
    if entry.word and (close or _RULE_LIKE_VALUE.fullmatch(entry.value.partition(":")[2].strip())):
        raise unknown_key(entry.word)
    if close and value and (len(value.split()) == 1 or value[-1].isdecimal()):
        raise InputError("A colon is missing after the key.")
    if not any(map(str.isalpha, entry.value)):
        raise InputError("These lights follow neither “lamps:” nor “goal:”.")


def _read_grid(text: str, entries: list[Entry], hints: Hints) -> list[Reading]:
    """Around a bare grid, a line is a rule only if its value makes sense as one."""
    keys, given, lines = Keys(), dict[str, Entry](), plain(text).split("\n")
    taken = []
    for entry in entries:
        own = replace(entry, below=[]) if entry.value else entry
        if entry.key in (*RULE_KEYS, "press") and _is_rule(own, hints):
            with blaming(Message("Line {line}", line=entry.line)):
                _take(own, keys, given)
            taken.append(entry.line)
            lines[own.line - 1 : own.line + len(own.below)] = [""] * (1 + len(own.below))
    ledger = Ledger(with_keys(hints, keys))
    if "goal" in given:
        keys.goal = goal_sketch(given["goal"].rows, ledger.hints)
    sketches = find_sketches("\n".join(lines), ledger, folds=not keys.presses)
    if len(sketches) > 1 and taken and taken[-1] > sketches[0].first_line:
        raise InputError(
            "It is unclear which board line {line} is about. Start each board with “lamps:”.",
            line=taken[-1],
        )
    return assemble(sketches, keys)


def _is_rule(entry: Entry, hints: Hints) -> bool:
    try:
        _take(entry, Keys(), {})
        if entry.key == "goal" and not named_goal(entry.rows.strip()):
            # A number of presses to beat is no pattern.
            goal = goal_sketch(entry.rows, hints)
            return isinstance(goal, Sketch) and sum(map(len, goal.rows)) > 2
    except InputError:
        return False
    return True
