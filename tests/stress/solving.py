"""The monkey's part at Solve: what each action should do, written plainly, and what must hold."""

from collections import Counter

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from lightsout_qt.board.painting import TRACK_WIDTH
from lightsout_qt.widgets.i18n import tr
from tests.player import LEFT, NO_KEYS
from tests.screens.solve.solving import PUZZLES, listed
from tests.stress.reference import ReferenceGame, flipped, lamps_of
from tests.waiting import settle


def seen(player):
    """The lamps, the goal and what each switch does, by place and name rather than by number."""
    board = player.screen.editor.state.board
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
        if self.player.screen.editor.at_start:
            return {self._open: 30}
        if not self.player.view.isVisible():
            return {self._tab: 30}
        return {self._click_a_cell: 60, self._tick: 25, self._tab: 12, self._open: 3}

    def check(self):
        """Whatever is marked must be true, by the reference game."""
        player = self.player
        if player.screen.editor.at_start:
            return
        shown, marks = player.screen.editor.state, player.view.marks
        board, rules = shown.board, shown.rules
        lamps = rules.goal if shown.tool == "goal" else shown.seen or board.cells
        assert player.view.board.cells == lamps
        if marks.rings and rules.plain_presses:
            self.checked["rings"] += 1
            assert ReferenceGame(board, marks.rings, ()).won
            assert str(len(marks.rings)) in player.status
            assert shown.tool in ("wire", "record") or len(listed(player)) >= len(set(marks.rings))
        if marks.diamonds:
            self.checked["diamonds"] += 1
            assert is_proof(board, Counter(marks.diamonds))
        if marks.chosen is not None and rules.plain_presses:
            back = [*marks.wired_back] * (rules.states - 1)
            steps = Counter([*marks.wired, *back])
            wired = (lamp for lamp, by in steps.items() for _ in range(by % rules.states))
            assert sorted(wired) == flipped(rules, marks.chosen)
        if player.status == tr("Solved!"):
            self.checked["solved"] += 1
            assert ReferenceGame(board, (), ()).won

    def _click_a_cell(self, cell=None):
        player = self.player
        shown, marks = player.screen.editor.state, player.view.marks
        cell = self.chance.randrange(shown.rules.cell_count) if cell is None else cell
        if shown.rules.cell_count > 150 or player.view.lamps.pitch < 4:
            return
        if not shown.rules.plain_presses or player.screen.editor.marking.price:
            player.press(cell)  # The plain prediction knows nothing of refused presses.
            return
        before, expected = seen(player), seen(player)
        known = predict(expected, shown, cell, marks)
        if player.view.options.sets_pins and cell < shown.rules.size:
            self._click_the_next_hole(cell)
        else:
            player.press(cell)
        after = seen(player)
        assert [after[part] for part in known] == [expected[part] for part in known]
        self.checked[str(shown.tool)] += 1
        if after != before and self.chance.random() < 0.2:
            player.choose("undo")
            assert seen(player) == before
            player.choose("redo")
            assert seen(player) == after

    def _click_the_next_hole(self, plate):
        """A pin goes to the hole that is clicked, where a lamp moves on by one."""
        player, board = self.player, self.player.view.board
        along = ((board.cells[plate] + 1) % board.rules.states + 0.5) / board.rules.states - 0.5
        aside = QPoint(round(along * TRACK_WIDTH / 100 * player.view.lamps.pitch), 0)
        QTest.mouseClick(player.window.windowHandle(), LEFT, NO_KEYS, player.point(plate) + aside)
        settle()

    def _tick(self):
        self._click_a_cell(self.chance.choice(self.player.view.marks.rings or [None]))

    def _tab(self):
        tabs = [tab for tab in self.player.screen.page.tabs.buttons if tab.isVisible()]
        self.player.click_widget(self.chance.choice(tabs))

    def _open(self):
        self.player.paste(self.chance.choice(self._files).read_text())


def predict(state, shown, cell, marks):
    """Changes `state` as a click on `cell` should. Returns the parts that it has foretold."""
    rules, names = shown.rules, list(state["wiring"])
    name, lamps = names[cell], state["lamps"]
    if shown.tool == "follow":
        for place, steps in state["wiring"][name].items() if not shown.unwired else ():
            lamps[place] = (lamps[place] + steps) % rules.states
    elif (
        cell >= rules.size
        or shown.tool == "compare"
        or (shown.tool in ("wire", "record") and marks.chosen is None)
    ):
        pass
    elif shown.tool == "holes":
        if len(lamps) > 1:
            del lamps[name], state["goal"][name]
        return ["lamps", "goal"]
    elif shown.tool == "wire":
        wired = state["wiring"][names[marks.chosen]]
        wired[name] = (wired[name] + 1) % rules.states
    else:
        drawn = state["goal" if shown.tool == "goal" else "lamps"]
        then = dict(zip(lamps, shown.before, strict=True)) if shown.before else dict(lamps)
        drawn[name] = (drawn[name] + 1) % rules.states
        if shown.tool == "record":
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
