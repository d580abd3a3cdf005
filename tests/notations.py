"""Random boards, written in the many ways that people and programs write them."""

import json
from string import ascii_uppercase

PAIRS = (
    "01",
    "01",
    "01",
    ".x",
    ".X",
    ".#",
    "-*",
    "#O",
    "○●",
    "⬛🟨",
    "-x",
    "_X",
    ("false", "true"),
)
TITLES = (
    "My board",
    "Level: 101",
    "Level: 11",
    "Level 10",
    "Puzzle 7",
    "Stage: 1001",
    "Moves: 110",
    "Cellar: 10110",
    "#3",
    "Case #1:",
    "Score = 100",
    "Рівень 2",
)
FOOTERS = ("end", "Moves: 11", "Best: 101", "Thanks in advance!", "Time: 1010")


def any_rows(chance, size=None):
    """Rows of 0 and 1: even, sparse, dense, striped, or lit in one corner."""
    height, width = size or (chance.choice([2, 3, 3, 4, 5, 5, 6, 10]) for _ in range(2))
    if not size and chance.random() < 0.4:
        width = height
    down, across, odd = chance.randrange(height), chance.randrange(width), chance.randrange(2)
    is_lit = chance.choice(
        [
            lambda *_: chance.random() < 0.5,
            lambda *_: chance.random() < 0.5,
            lambda *_: chance.random() < 0.12,
            lambda *_: chance.random() < 0.9,
            lambda row, _: row % 2 == odd,
            lambda _, column: column % 2 == odd,
            lambda row, column: row <= down and column <= across,
            lambda row, column: row >= down and column >= across,
        ]
    )
    return ["".join(str(int(is_lit(r, c))) for c in range(width)) for r in range(height)]


def any_notation(chance):
    """A function that writes boards, each as a list of lines, with the same choices for all."""
    return chance.choice([_typed, _typed, _sheet, _sheet, _ruled, _one_line, _source])(chance)


def surrounded(chance, boards, write):
    """One text for the boards, with titles, counts, gaps and a footer or without."""
    delimiter = getattr(write, "delimiter", "")
    titled, gapped, sized = (chance.random() < share for share in (0.4, 0.4, 0.2))
    bare = getattr(write, "bare", False)
    gapped |= len(boards) > 1 and not titled
    lines = [str(len(boards))] if chance.random() < 0.15 and not (bare or delimiter) else []
    for rows in boards:
        own = write(rows)
        padding = delimiter * own[-1].count(delimiter)
        gap = padding if titled and chance.random() < 0.7 else ""
        lines += [gap] * (gapped and rows is not boards[0])
        if titled:
            lines += [chance.choice(TITLES) + padding, *[gap] * gapped]
        if sized and not (bare or delimiter):
            lines.append(chance.choice(["{} {}", "{}x{}"]).format(len(rows), len(rows[0])))
        lines += own
    if chance.random() < 0.2:
        lines += [*[gap] * gapped, chance.choice(FOOTERS) + padding]
    return chance.choice(["\n", "\n", "\r\n"]).join([*lines, *[""] * chance.randrange(3)])


def _cells(rows, pair):
    return [[pair[int(digit)] for digit in row] for row in rows]


def _labeller(chance, corner):
    side = chance.choice([None, None, None, "{n}", "{a}", "Row {n}", "{n}:", "Row {n}:", "r{n}"])
    top = chance.choice([None, None, None, "{a}", "Col {n}" if corner == "" else "{a}"])
    top = "{n}" if side and chance.random() < 0.3 else top

    def label(table):
        def names(pattern, count):
            return [pattern.format(n=n + 1, a=ascii_uppercase[n]) for n in range(count)]

        heading = [[corner] * bool(side) + names(top, len(table[0]))] if top else []
        if side:
            table = [[name, *row] for name, row in zip(names(side, len(table)), table, strict=True)]
        return heading + table

    return label


def _typed(chance):
    pair, label = chance.choice(PAIRS), _labeller(chance, " ")
    indent = " " * chance.choice([0, 0, 4])
    if len(pair[0]) == 1 and chance.random() < 0.5:
        return lambda rows: [indent + "".join(row) for row in _cells(rows, pair)]
    return lambda rows: [indent + " ".join(row) for row in label(_cells(rows, pair))]


def _sheet(chance):
    pair = chance.choice([*PAIRS[:6], *[("", "x"), ("", "1"), ("", "X")] * 3, ("FALSE", "TRUE")])
    label, quote = _labeller(chance, ""), chance.choice(["{}", "{}", '"{}"'])

    def write(rows):
        return [write.delimiter.join(map(quote.format, row)) for row in label(_cells(rows, pair))]

    write.delimiter = chance.choice(",,;\t")
    return write


def _ruled(chance):
    pair, markdown = chance.choice([*PAIRS[:5], " x", " X"]), chance.random() < 0.5

    def write(rows):
        width = len(rows[0])
        lines = ["| " + " | ".join(row) + " |" for row in _cells(rows, pair)]
        if markdown:
            return ["| " + " | ".join(ascii_uppercase[:width]) + " |", "|---" * width + "|", *lines]
        rule = "+---" * width + "+"
        return [rule, *(part for line in lines for part in (line, rule))]

    return write


def _one_line(chance):
    pair, between = chance.choice(PAIRS[:-1]), chance.choice(["/", "/", " / ", ";", "|", " "])
    return lambda rows: [between.join(map("".join, _cells(rows, pair)))]


def _source(chance):
    def numbers(rows):
        return [list(map(int, row)) for row in rows]

    def printed(rows, suffix):
        inner = (" ".join(digit + suffix for digit in row) for row in rows)
        return "[[" + "]\n [".join(inner) + "]]"

    style = chance.choice(
        [
            lambda rows: json.dumps(numbers(rows)),
            lambda rows: json.dumps(rows),
            lambda rows: json.dumps({"board": rows}),
            lambda rows: json.dumps({"size": [len(rows), len(rows[0])], "grid": numbers(rows)}),
            lambda rows: json.dumps([[digit == "1" for digit in row] for row in rows], indent=1),
            lambda rows: f"np.array({numbers(rows)})",
            lambda rows: str(numbers(rows)).replace("[", "{").replace("]", "}"),
            lambda rows: "[" + "; ".join(map(" ".join, rows)) + "]",
            lambda rows: "\n".join(map(str, numbers(rows))),
            lambda rows: printed(rows, ""),
            lambda rows: printed(rows, "."),
        ]
    )

    def write(rows):
        return style(rows).split("\n")

    write.bare = True
    return write
