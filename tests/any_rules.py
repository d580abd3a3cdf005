"""Random rules and boards of every kind, for property tests."""

from dataclasses import replace

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape

GRID_SHAPES = (Shape.PLUS, Shape.X, Shape.SQUARE, Shape.KNIGHT, Shape.ROW_COLUMN)
NAMES = (("A", "B", "C"), ("b", "a"), ("Left lever", "Важіль", "né 2", "🔴"), ())


def any_board(chance):
    rules = any_rules(chance)
    return Board(rules, tuple(chance.choices(range(rules.states), k=rules.size)))


def any_rules(chance):
    rules = _any_frame(chance)
    holes = chance.sample(range(rules.size), chance.choice([0, chance.randrange(rules.size)]))
    states, itself = chance.randint(2, 9), chance.random() < 0.7
    rules = replace(rules, holes=tuple(holes), goal=(), states=states, itself=itself)
    if chance.random() < 0.4:
        lamps = range(rules.size)
        keys = [*chance.sample(lamps, chance.randint(0, rules.size)), *chance.choice(NAMES)]
        pick = chance.choice([chance.choices, chance.sample])
        rules = rules.wired({key: pick(lamps, k=chance.randint(0, rules.size)) for key in keys})
    pattern = chance.choices(range(states), k=rules.size)
    return rules.with_goal(chance.choice(["off", "on", "equal", pattern]))


def any_directed_board(chance):
    """A board with any of the rules about order and direction."""
    rules = any_rules(chance)
    ends, only = chance.choice(["wrap", "stop"]), chance.choice(["any", "lit"])
    rules = replace(rules, backward=chance.random() < 0.5, ends=ends, only=only)
    if rules.matrix:
        keys = [
            cell if cell < rules.size else rules.switch_name(cell)
            for cell in rules.wiring.pressable
        ]
        most = chance.choice([1, 2, 12])
        steps = {
            key: {lamp: chance.randint(-most, most) for lamp in range(0, rules.size, 2)}
            for key in keys
        }
        rules = rules.with_steps(steps)
    return Board(rules, tuple(chance.choices(range(rules.states), k=rules.size)))


def _any_frame(chance):
    rows, columns = chance.randint(1, 6), chance.randint(1, 6)
    spans = [(2 * chance.randint(0, 2) + row % 2, chance.randint(1, 5)) for row in range(rows)]
    return chance.choice(
        [
            Rules(rows, columns, chance.choice(GRID_SHAPES), wrap=chance.random() < 0.3),
            Rules(rows, columns),
            Rules.row(rows + columns),
            Rules.ring(rows * columns),
            Rules.hexagon(chance.randint(1, 4)),
            Rules.hex_rows(spans),
            Rules.cube(chance.randint(1, 3)),
        ]
    )
