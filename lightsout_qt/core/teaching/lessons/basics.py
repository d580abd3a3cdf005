"""The tasks of the lessons that each teach one idea."""

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import quiet_patterns
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.core.teaching.lessons.attempt import Earlier
from lightsout_qt.core.teaching.lessons.task import Guide, Task
from lightsout_qt.core.teaching.shortening import Presses

_LAST_ROW = CLASSIC.size - CLASSIC.columns


def _solved_by(*presses: int) -> Board:
    return Board(CLASSIC, CLASSIC.goal).press_all(presses)


def _lit(*cells: int) -> Board:
    return Board(CLASSIC, tuple(int(cell in cells) for cell in range(CLASSIC.size)))


def _one_chase(random: SeededRandom) -> Board:
    """Presses below the top row are just what a chase finds."""
    width = CLASSIC.columns
    return _solved_by(*(row * width + random.below(width) for row in range(1, CLASSIC.rows)))


def classic_patterns() -> tuple[Presses, ...]:
    """All three quiet patterns, the largest last."""
    first, second = (
        tuple(cell for cell, pressed in enumerate(pattern) if pressed)
        for pattern in quiet_patterns(CLASSIC)
    )
    return tuple(sorted((first, second, without_full_turns(first + second, 2)), key=len))


def presses(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    return (
        Task(
            Message("Your goal is to switch every light off. Press the ring."),
            Message("A press flips a light and its four neighbours."),
            _solved_by(12),
            Guide.NEXT_RING,
            wanted=(12,),
        ),
        Task(
            Message("Lights on the edge have fewer neighbours. Clear this board in two presses."),
            Message("A press on an edge flips four lights. In a corner it flips three."),
            _solved_by(0, 14),
            Guide.LIMITED,
            wanted=(0, 14),
        ),
        Task(
            Message("A press also switches dark lights on. Press the rings and watch the middle."),
            Message("The middle light was flipped twice, so it ended as it began."),
            _solved_by(11, 13),
            Guide.ALL_RINGS,
            wanted=(11, 13),
        ),
    )


def order(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    three = (6, 12, 13)
    return (
        Task(
            Message("Follow the ring. It takes three presses."),
            Message("Remember those three. Next you will press them backwards."),
            _solved_by(*three),
            Guide.NEXT_RING,
            wanted=three,
        ),
        Task(
            Message("Here is the same board. Follow the ring in the opposite order."),
            Message("The result is the same. The order does not matter."),
            _solved_by(*three),
            Guide.NEXT_RING,
            wanted=three[::-1],
        ),
        Task(
            Message("Now press the ring twice."),
            Message("The second press undid the first. No light ever needs two presses."),
            _solved_by(*three),
            Guide.NEXT_RING,
            wanted=(7, 7),
        ),
    )


def chasing(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    return (
        Task(
            Message("To switch a light off, press the one under it. Clear the rows from the top."),
            Message("This is light chasing. A cleared row stays dark."),
            _one_chase(random),
            Guide.COACH,
        ),
        Task(
            Message("Now without the ring. Press under each light in the outlined row."),
            Message("Chasing always clears the first four rows. Next comes the last one."),
            _one_chase(random),
            Guide.ROW_ONLY,
        ),
    )


def last_row(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    first, *others = card_for(CLASSIC).cases
    case = others[random.below(len(others))]
    return (
        Task(
            Message(
                "Chasing can leave only these seven last rows. "
                "Each needs its own presses in the top row. Press the ring."
            ),
            Message("Read the last row, press in the top row, then chase again."),
            _lit(*(_LAST_ROW + column for column in first.wrong)),
            Guide.COACH,
            shows_cases=True,
        ),
        Task(
            Message("Find your last row on the card. Press its rings in the top row, then chase."),
            Message("That is the whole method. Next you will use it from the start."),
            _lit(*(_LAST_ROW + column for column in case.wrong)),
            Guide.UNAIDED,
            shows_cases=True,
        ),
    )


def shortening(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    quiet = classic_patterns()[1]
    long_way = (*quiet[:9], 12)
    return (
        Task(
            Message("This board is already dark. Press all twelve rings and see what is left."),
            Message("Nothing changed. A set of presses like this is called a quiet pattern."),
            _lit(),
            Guide.ALL_RINGS,
            wanted=quiet,
        ),
        Task(
            Message(
                "The ten rings solve this board. The diamonds are the quiet pattern. "
                "Win in four: press each light with only a ring or only a diamond."
            ),
            Message(
                "When a solution covers more than half of a quiet pattern, "
                "skip those presses and press the pattern’s other lights."
            ),
            _solved_by(*long_way),
            Guide.WORK_OUT,
            wanted=without_full_turns(long_way + quiet, 2),
            rings=long_way,
            pattern=quiet,
        ),
    )
