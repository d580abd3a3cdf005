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


@lru_cache(maxsize=700)
def flipped(rules, cell):
    if rules.shape == "merlin":
        return {int(key) - 1 for key in MERLIN[cell]}
    cells = set()
    for down, across in product(range(-2, 3), repeat=2):
        row, column = cell // rules.columns + down, cell % rules.columns + across
        inside = 0 <= row < rules.rows and 0 <= column < rules.columns
        if REACHES[rules.shape](down, across) and (inside or rules.wrap):
            cells.add(row % rules.rows * rules.columns + column % rules.columns)
    return cells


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
        return self.cells == self.rules.goal

    def press(self, cell):
        if not self.won:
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
