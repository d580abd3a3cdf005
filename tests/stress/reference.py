"""The game written plainly, sharing no logic with the real one."""

from functools import lru_cache
from itertools import product

MERLIN = ["1245", "123", "2356", "147", "24568", "369", "4578", "789", "5689"]
REACHES = {
    "plus": lambda down, across: abs(down) + abs(across) <= 1,
    "x": lambda down, across: abs(down) == abs(across) <= 1,
    "square": lambda down, across: abs(down) <= 1 and abs(across) <= 1,
    "knight": lambda down, across: abs(down * across) == 2 or down == across == 0,
}
# Where each face of the unfolded cube lies, and the edges that were cut to unfold it. The last
# item says whether the two edges run in opposite directions.
FACES = {"U": (0, 1), "L": (1, 0), "F": (1, 1), "R": (1, 2), "B": (1, 3), "D": (2, 1)}
CUTS = [
    ("U left", "L top", False),
    ("U right", "R top", True),
    ("U top", "B top", True),
    ("D left", "L bottom", True),
    ("D right", "R bottom", False),
    ("D bottom", "B bottom", True),
    ("L left", "B right", False),
]


@lru_cache(maxsize=8)
def lamps_of(rules):
    """The lamp at each row and column. Hexagons are two columns wide."""
    places = list(product(range(rules.rows), range(rules.columns)))
    if rules.form == "hex":
        rows = enumerate(rules.spans)
        places = [(row, indent + 2 * i) for row, (indent, length) in rows for i in range(length)]
    elif rules.form == "cube":
        side = rules.rows // 3
        places = [(r, c) for r, c in places if (r // side, c // side) in FACES.values()]
    kept = [place for number, place in enumerate(places) if number not in rules.holes]
    return {place: lamp for lamp, place in enumerate(kept)}


def along(edge, side):
    face, which = edge.split()
    top, left = (side * start for start in FACES[face])
    fixed = side - 1 if which in ("bottom", "right") else 0
    if which in ("top", "bottom"):
        return [(top + fixed, left + i) for i in range(side)]
    return [(top + i, left + fixed) for i in range(side)]


def over_the_cuts(place, side):
    for one, other, opposite in CUTS:
        for pair in zip(
            along(one, side), along(other, side)[:: -1 if opposite else 1], strict=True
        ):
            if place in pair:
                yield from pair


def reached(rules, row, column):
    if rules.form == "hex":
        near = product(range(-1, 2), range(-2, 3))
        return {(row + down, column + on) for down, on in near if abs(down) + abs(on) <= 2}
    if rules.shape == "row-column":
        return {place for place in lamps_of(rules) if place[0] == row or place[1] == column}
    if rules.shape == "merlin":
        return {divmod(int(key) - 1, 3) for key in MERLIN[3 * row + column]}
    steps = (step for step in product(range(-2, 3), repeat=2) if REACHES[rules.shape](*step))
    places = {(row + down, column + across) for down, across in steps}
    if rules.form == "cube":
        places.update(over_the_cuts((row, column), rules.rows // 3))
    if rules.wrap or rules.form == "ring":
        return {(r % rules.rows, c % rules.columns) for r, c in places}
    return places


@lru_cache(maxsize=700)
def flipped(rules, cell):
    """The lamps that a press advances, each once for every step."""
    if rules.shape == "matrix":
        return list(rules.matrix[cell] or ())
    lamps = lamps_of(rules)
    changed = {lamps[place] for place in reached(rules, *list(lamps)[cell]) if place in lamps}
    return sorted(changed if rules.itself else changed - {cell})


class ReferenceGame:
    def __init__(self, start, presses, undone):
        self.rules, self.start = start.rules, start.cells
        self.presses, self.undone = list(presses), list(undone)

    @property
    def cells(self):
        cells = list(self.start)
        for press in self.presses:
            for cell in flipped(self.rules, press):
                cells[cell] = (cells[cell] + 1) % self.rules.states
        return tuple(cells)

    @property
    def won(self):
        return len(set(self.cells)) == 1 if self.rules.equal else self.cells == self.rules.goal

    def press(self, cell):
        is_refused = self.rules.only == "lit" and not self.cells[cell]
        if not (self.won or is_refused or cell in self.rules.fixed):
            self.presses.append(cell)
            self.undone = self.undone[1:] if self.undone[:1] == [cell] else []

    def undo(self):
        if self.presses and not self.won:
            self.undone.insert(0, self.presses.pop())

    def redo(self):
        if self.undone:
            self.press(self.undone[0])

    def restart(self):
        self.presses, self.undone = [], []
