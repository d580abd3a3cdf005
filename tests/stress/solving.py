"""The monkey's part at Solve: what each action should do, written plainly, and what must hold."""

from collections import Counter

from tests.stress.reference import ReferenceGame, flipped, lamps_of
from tests.ui.solving import PUZZLES, listed


def seen(player):
    """The lamps, the goal and what each switch does, by place and name rather than by number."""
    board = player.screen.bench.desk.board
    rules, places = board.rules, list(lamps_of(board.rules))
    names = [*places, *rules.switches]
    return {
        "lamps": dict(zip(places, board.cells, strict=True)),
        "goal": dict(zip(places, rules.goal, strict=True)),
        "wiring": {
            name: Counter(places[lamp] for lamp in flipped(rules, cell))
            for cell, name in enumerate(names)
        },
    }


class SolveMonkey:
    def __init__(self, player, chance):
        self.player, self.chance = player, chance
        self.checked = Counter()
        self._files = sorted(PUZZLES.glob("*.txt"))

    def choices(self):
        if not self.player.view.isVisible():
            return {}
        return {self._click_a_cell: 60, self._tick: 25, self._tab: 12, self._open: 3}

    def check(self):
        """Whatever is marked must be true, by the reference game."""
        player = self.player
        desk, marks = player.screen.bench.desk, player.view.marks
        board, rules = desk.board, desk.rules
        assert player.view.board.cells == (rules.goal if desk.tool == "goal" else board.cells)
        if marks.rings:
            self.checked["rings"] += 1
            assert ReferenceGame(board, marks.rings, ()).won
            assert desk.tool == "holes" or str(len(marks.rings)) in player.status
            assert desk.tool.wires or len(listed(player)) >= len(set(marks.rings))
        if marks.diamonds:
            self.checked["diamonds"] += 1
            assert is_proof(board, Counter(marks.diamonds))
        if marks.chosen is not None:
            assert sorted(marks.wired) == flipped(rules, marks.chosen)
        if player.status == "Solved!":
            self.checked["solved"] += 1
            assert ReferenceGame(board, (), ()).won

    def _click_a_cell(self, cell=None):
        player = self.player
        desk, marks = player.screen.bench.desk, player.view.marks
        cell = self.chance.randrange(desk.rules.cell_count) if cell is None else cell
        if desk.rules.cell_count > 150 or player.view.lamps.pitch < 4:
            return
        before, expected = seen(player), seen(player)
        known = predict(expected, desk, cell, marks)
        player.press(cell)
        after = seen(player)
        assert [after[part] for part in known] == [expected[part] for part in known]
        self.checked[str(desk.tool)] += 1
        if after != before and self.chance.random() < 0.2:
            player.choose("undo")
            assert seen(player) == before
            player.choose("redo")
            assert seen(player) == after

    def _tick(self):
        self._click_a_cell(self.chance.choice(self.player.view.marks.rings or [None]))

    def _tab(self):
        self.player.click_widget(self.chance.choice(self.player.screen.tabs.buttons))

    def _open(self):
        self.player.paste(self.chance.choice(self._files).read_text())


def predict(state, desk, cell, marks):
    """Changes `state` as a click on `cell` should. Returns the parts that it has foretold."""
    rules, names = desk.rules, list(state["wiring"])
    name, lamps = names[cell], state["lamps"]
    if desk.tool == "follow":
        for place, steps in state["wiring"][name].items():
            lamps[place] = (lamps[place] + steps * (marks.rings.count(cell) or 1)) % rules.states
    elif cell >= rules.size or (desk.tool.wires and marks.chosen is None):
        pass
    elif desk.tool == "holes":
        if len(lamps) > 1:
            del lamps[name], state["goal"][name]
        return ["lamps", "goal"]
    elif desk.tool == "wire":
        wired = state["wiring"][names[marks.chosen]]
        wired[name] = (wired[name] + 1) % rules.states
    else:
        drawn = state["goal" if desk.tool == "goal" else "lamps"]
        then = dict(zip(lamps, desk.before, strict=True)) if desk.before else dict(lamps)
        drawn[name] = (drawn[name] + 1) % rules.states
        if desk.tool == "record":
            moved = {place: (lamps[place] - then[place]) % rules.states for place in lamps}
            state["wiring"][names[marks.chosen]] = Counter(moved)
    return list(state)


def is_proof(board, weights):
    """Whether some remainder of the weighted sum is kept by every press, and is no goal's."""
    rules = board.rules
    goals = [[state] * rules.size for state in range(rules.states)] if rules.equal else [rules.goal]
    steps = [sum(weights[lamp] for lamp in flipped(rules, c)) for c in range(rules.cell_count)]
    gaps = [
        sum(n * (board.cells[lamp] - goal[lamp]) for lamp, n in weights.items()) for goal in goals
    ]
    return any(
        not any(step % modulus for step in steps) and all(gap % modulus for gap in gaps)
        for modulus in range(2, rules.states + 1)
        if rules.states % modulus == 0
    )
