"""Every known game, against a search that knows its rules only from the lines below."""

import json
import random
import shlex
from collections import deque
from itertools import product
from pathlib import Path

import pytest

from lightsout_qt.files.known_games import known_games

ORDERED = Path(__file__).parents[1] / "data" / "ordered"


def near(places, reach):
    """For each place, a step for those that `reach` accepts by their distance down and across."""
    return [[int(reach(abs(r - y), abs(c - x))) for y, x in places] for r, c in places]


def grid(rows, columns, without=()):
    return [place for place in product(range(rows), range(columns)) if place not in without]


def plus(*size, without=()):
    return near(grid(*size, without), lambda down, across: down + across < 2)


def square(side):
    return near(grid(side, side), lambda down, across: max(down, across) < 2)


def ring(length):
    return near(grid(1, length), lambda _, across: across in (0, 1, length - 1))


def listed(*presses):
    return [[int(str(lamp + 1) in press) for lamp in range(len(presses))] for press in presses]


def both_ways(presses):
    return [*presses, *([-step for step in press] for press in presses)]


def hexagon(lines):
    return near(
        [(line, 2 * n - length) for line, length in enumerate(lines) for n in range(length)],
        lambda apart, along: (apart, along) in ((0, 0), (0, 2), (1, 1)),
    )


COLUMNS = (4, 5, 6, 7, 6, 5, 4)
LONGER_ROWS = (5, 6, 7, 8, 9, 8, 7, 6, 5)
HEXAGON = hexagon(COLUMNS)
STATUES = listed("124", "12", "36", "145", "456", "356")
CROSSES = near(grid(4, 4), lambda down, across: 0 in (down, across))
CUBES = "--wiring '1: 1 2; 2: 1 2 3; 3: 2 3 4; 4: 3 4'"
BOX = [[random.Random(25 * n + lamp).randrange(2) for lamp in range(25)] for n in range(8)]
BOX_FLAGS = " ".join(
    f"--wiring '{name}: {' '.join(str(n) for n, step in enumerate(steps, 1) if step)}'"
    for name, steps in zip("ABCDEFGH", BOX, strict=True)
)
COMPASS = "--wiring 'A: 1 3 3; B: 1 back 2; C: 3 3 back 2'"
PANES = ("red", "orange", "yellow", "green", "blue")
# The ID and flags, the states as shown, the goal or None for any, the presses, how it is typed.
GAMES = [
    ("arrows-easy", "↑→↓←", "↑", square(3), "###/###/###"),
    ("arrows-medium", "1234", "1", square(4), "####\n" * 4),
    ("arrows-hard", "12", "1", HEXAGON, "/".join("#" * length for length in COLUMNS)),
    ("arrows-expert", "123456", "1", HEXAGON, "#" * 37),
    ("ddo-monastery", "01", "1", plus(4, 5, without=[(0, 1), (2, 2)]), "#_###/#####/##_##/#####"),
    *(("ddo-shroud", ".x", "x", plus(side, side), "#" * side**2) for side in (3, 4, 5, 6)),
    ("ddo-shroud-circle", "01", "1", ring(8), "#" * 8),
    ("deemo-candles", ("off", "on"), "on", ring(8), "# " * 8),
    *(("flip", "01", "1", plus(side, side), ("#" * side + "/") * side) for side in (3, 5, 9)),
    ("flip", ("black", "white"), "white", plus(4, 6), "# # # # # #\n" * 4),
    ("forewarned", "01", "1", plus(3, 3), "###/###/###"),
    (f"genshin-cubes {CUBES}", "NESW", None, listed("12", "123", "234", "34"), "# # # #"),
    (f"genshin-cubes {CUBES} --goal v", "^>v<", "v", listed("12", "123", "234", "34"), "####"),
    *(("genshin-petals", "123", "3", plus(1, length), "#" * length) for length in (3, 4, 5, 9)),
    ("genshin-petals --layout ring", "123", "3", ring(5), "#,#,#,#,#"),
    ("genshin-torches", "01", "1", listed("134", "245", "135", "124", "235"), "#####"),
    ("glimmer-and-gloom", "01", None, HEXAGON, "/".join("#" * length for length in COLUMNS)),
    ("glimmer-and-gloom", "01", None, hexagon(LONGER_ROWS), "#" * 61),
    ("gumballs", "01", "1", plus(4, 4), "####/" * 4),
    ("gumballs", "01", "1", plus(4, 5), "#" * 20),
    ("hammerwatch", "01", "1", plus(3, 3), "### ### ###"),
    ("hypixel-panes", "ROYGB", None, both_ways(listed(*"123456789")), "###/###/###"),
    ("hypixel-panes", PANES, None, both_ways(listed(*"123456789")), "# # #\n" * 3),
    ("kingmaker-statues", "UD", None, STATUES, "#" * 6),
    ("kingmaker-statues --goal equal", "UD", None, STATUES, "#" * 6),
    ("kingmaker-statues --goal up", "UD", "U", STATUES, "#" * 6),
    ("kingmaker-statues --goal 'sword down'", "UD", "D", STATUES, "#" * 6),
    ("lights-off", "01", "0", plus(5, 5), "#####/" * 5),
    ("osrs-amascut", "01", "1", plus(3, 3, without=[(1, 1)]), "###/#_#/###"),
    ("osrs-amascut", "01", "1", plus(3, 3, without=[(1, 1)]), "#" * 8),
    (f"osrs-light-box {BOX_FLAGS}", "01", "1", BOX, "#####/" * 5),
    ("pilot-brothers", ("open", "closed"), "open", CROSSES, "# # # #/" * 4),
    ("runescape-lockbox", "012", None, plus(5, 5), "#####/" * 5),
    ("runescape-lockbox", ("sword", "bow", "mage"), None, plus(5, 5), "# # # # #\n" * 5),
    ("runescape-tiles", "GY", None, plus(5, 5), "#####\n" * 5),
    ("sonic-tombstones", "01234567", "0", both_ways(listed("12", "24", "123", "34")), "# # # #"),
    (f"star-rail-compass {COMPASS}", "←↖↗→↘↙", "←", [[1, 0, 2], [1, -1, 0], [0, -1, 2]], "###"),
    ("zelda-statues", "RB", "B", plus(3, 3), "###/###/###"),
    ("zelda-statues --states 2", "RB", "B", plus(2, 2), "##/##"),
    ("zelda-statues --states 3", "🟥🟨🟦", "🟦", plus(2, 2), "##/##"),
]
ELSEWHERE = ("gothic-lock", "shooting-stars")


def pressed(lamps, press, states, times=1):
    return tuple((lamp + times * step) % states for lamp, step in zip(lamps, press, strict=True))


def distances(goals, presses, states, most=3000):
    """How many presses the positions nearest to the goal are from it."""
    found, queue = dict.fromkeys(goals, 0), deque(goals)
    while queue and len(found) < most:
        lamps = queue.popleft()
        for before in (pressed(lamps, press, states, -1) for press in presses):
            if before not in found:
                found[before] = found[lamps] + 1
                queue.append(before)
    return found


def test_every_game_is_checked():
    checked = {game[0].split()[0] for game in GAMES} | set(ELSEWHERE)
    assert checked == {game.id for game in known_games()}


@pytest.mark.parametrize(
    ("game", "shown", "goal", "presses", "form"), GAMES, ids=[game[0][:20] for game in GAMES]
)
def test_the_answer_is_shortest_and_solves_the_game(run, game, shown, goal, presses, form):
    states, size = len(shown), len(presses[0])
    goals = [(state,) * size for state in range(states) if goal in (None, shown[state])]
    found = distances(goals, presses, states)
    for lamps in [goals[0], *random.Random(1).sample(list(found), 3), list(found)[-1]]:
        typed = form.replace("#", "{}").format(*(shown[state] for state in lamps))
        code, output, errors = run(f"solve --json --game {game} {shlex.quote(typed)}")
        assert code == 0, errors
        answer = json.loads(output)
        assert answer["minimum"] == found[lamps], typed
        for name, direction in zip(answer["switches"], answer["directions"], strict=True):
            press = presses[int(name) - 1 if name.isdigit() else ord(name) - ord("A")]
            lamps = pressed(lamps, press, states, direction)
        assert lamps in goals


@pytest.mark.parametrize("number", range(1, 7))
def test_real_locks_take_their_known_minimum(run, number):
    name = f"lock-{number}.lightsout"
    lines = (ORDERED / name).read_text().splitlines()
    pins = next(line for line in lines if line.startswith("lamps:")).removeprefix("lamps:")
    wiring = "; ".join(line.removeprefix("press") for line in lines if line.startswith("press"))
    minimum = json.loads((ORDERED / "expected.json").read_text())[name]["minimum"]
    for lamps in (f"'{pins}' --wiring '{wiring}'", shlex.quote(str(ORDERED / name))):
        assert json.loads(run(f"solve --json --game gothic-lock {lamps}")[1])["minimum"] == minimum


def test_a_plate_moves_its_own_pin_unasked(run):
    output = run("solve --game gothic-lock 2177 --wiring '1: back 2 3; 2:; 3: 2; 4: 1 back 2 3'")[1]
    assert "2 1 7 7    4 4 4 4" in output
    assert "Solved in 15 presses, in this order" in output


def test_wiring_takes_ranges_commas_and_the_word_press(run):
    short = "--wiring 'press 1: 1, 2; 2: 1-3; 3: 2-4; 4: back 1 forward 1 3 4;'"
    solve = "solve --json --game genshin-cubes NESW"
    assert run(f"{solve} {short}") == run(f"{solve} {CUBES}")


def test_an_underscore_is_a_hole_in_a_game_that_asks_for_holes(run):
    output = run("solve --json --game ddo-monastery _xxxx/xxxxx/xxx_x/xxxxx")[1]
    assert json.loads(output)["board"] == ["_1111", "11111", "111_1", "11111"]


def test_shooting_stars_takes_the_published_eleven_shots(run):
    assert json.loads(run("solve --json --game shooting-stars .../.*./...")[1])["minimum"] == 11


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ("hypixel-panes ORR/RRR/RRR", "Row 1, column 1 back\nEvery light ends as red."),
        ("kingmaker-statues 'up down down up sword up down'", "Every light ends as sword"),
        ("kingmaker-statues UUUUUU", "All up opens one door, and all down another."),
        ("hypixel-panes ORR/RRR/RRR", "back is a right click"),
        ("sonic-tombstones 1100", "Forward is clockwise."),
        ("arrows-hard 1111/11111/111111/1111111/111111/11122/1122", "from the top): (7,4)"),
        ("zelda-statues YY/YB", "Y B"),
        ("genshin-petals 223", "add --layout ring"),
    ],
)
def test_answers_are_in_the_terms_of_the_game(run, arguments, text):
    assert text in "".join(run(f"solve --game {arguments}")[1:])


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ("gothic-lock 2177", '--wiring "1: 1 2;'),
        ("gothic-lock 2177 --wiring '1: 1'", "4 switches, and has 1"),
        ("gothic-lock 2177 --wiring 12", "a colon"),
        ("gothic-lock 2177 --wiring 'A: back 2 3; B:; C: 2; D: 1'", "1 to 4, and not “A”"),
        ("gothic-lock 2177 --wiring '1: 2-5'", "numbered 1 to 4"),
        ("gothic-lock 2177 --wiring '0: 2'", "numbered 1 to 4"),
        ("gothic-lock 2177 --wiring '1: left'", "“left” is not the number of a light"),
        ("gothic-lock 2177 --wiring '1: 2' --wiring '1: 3'", "“1” is given twice"),
        (f"genshin-cubes NESW {CUBES} --goal 01", "The goal"),
        ("hammerwatch 101/000/000 --size 3x3", "go with a picture"),
        ("zelda-statues 0", "red, blue; or their initials; or 0 to 1"),
        ("zelda-statues RB/BR", "Add --states 2 or --states 3."),
        ("zelda-statues RYB/RYB/RYB", "Sizes: 2×2, colours: 2; 2×2, colours: 3; 3×3, colours: 2"),
        ("flip 111111000000", "Write / between the rows."),
        ("flip 10/01", "Sizes: 3×3 to 12×12"),
        ("gothic-lock 217", "Sizes: Plates: 4"),
        ("ddo-shroud 10/01", "Sizes: 3×3; 4×4; 5×5"),
        ("hammerwatch 1_1/000/000", "has no gap there"),
        ("hammerwatch 101/000/000 --wrap", "leave out --wrap"),
        ("hammerwatch 101/000/000 --goal off", "leave out --goal"),
        ("hypixel-panes RRR/RWR/RRB", "red, orange, yellow"),
        ("star-rail-compass ↑↓↑", "“↑” at row 1, column 1"),
        ("zelda 11/11", "Did you mean zelda-statues?"),
    ],
)
def test_a_refusal_says_what_to_enter(run, arguments, text):
    code, output, errors = run(f"solve --game {arguments}")
    assert (code, output) == (2, "")
    assert text in errors


def test_the_games_are_listed_and_their_examples_solve(run):
    listing = [json.loads(line) for line in run("games --json")[1].splitlines()]
    assert len(run("games")[1].splitlines()) == len(listing) == len(known_games())
    for game in listing:
        lines = run(f"games {game['id']}")[1].splitlines()
        examples = [line.split("lightsout ")[1] for line in lines if line.startswith("Example:")]
        assert len(examples) == ("wiring" not in game["asks"])
        for example in examples:
            assert "Solved in" in run(example)[1]


def test_an_unknown_name_is_not_known(run):
    code, output, errors = run('games "don\'t starve"')
    assert (code, output) == (1, "")
    assert "not known" in errors
