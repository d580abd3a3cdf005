"""The tasks of each lesson, and one go through them."""

from collections.abc import Callable
from typing import NamedTuple, Self

from lightsout_qt.core.dealing.dealer import deal
from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import quiet_patterns, solve
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.core.teaching.lessons import Lesson
from lightsout_qt.core.teaching.lessons.task import Attempt, Earlier, Guide, Task
from lightsout_qt.core.teaching.shortening import Presses, Waste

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


_MINIMUM = 7
_LONGEST_CHASE = 21


def alone(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    return (
        Task(
            Message(
                "Chase down, find your last row on the card, press in the top row and chase "
                "again. The outline shows which row to look at."
            ),
            Message("That was the whole method. Now once more, without the outline."),
            _fresh_board(random, lambda waste: True),
            Guide.ROW_ONLY,
            shows_cases=True,
        ),
        Task(
            Message("A fresh board, and only the card. Take as many presses as you need."),
            Message("You solved it alone. You can now solve any classic board."),
            _fresh_board(random, lambda waste: True),
            Guide.UNAIDED,
            shows_cases=True,
            alone=True,
        ),
    )


def minimum(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    """After the first step, each works on the presses that the player really made in it."""
    if earlier:
        board, presses = earlier[0].task.start, earlier[0].presses
    else:
        board = _fresh_board(random, lambda waste: bool(waste.repeats and waste.pattern))
        presses = _coached(board)
    waste = Waste.of(presses, solve(board).presses, CLASSIC.states)
    patterns = enumerate(classic_patterns(), 1)
    return (
        _chase(board),
        _drop_doubles(board, presses, waste),
        *(_try_pattern(waste.net, pattern, number) for number, pattern in patterns),
        _use_best_pattern(board, waste),
    )


def _coached(board: Board) -> Presses:
    return tuple(step.cell for step in Coach.for_board(board).steps)


def _fresh_board(random: SeededRandom, suits: Callable[[Waste], bool]) -> Board:
    """One that needs the card, and is no chore."""
    while True:
        dealt = deal(CLASSIC, _MINIMUM, random)
        presses = _coached(dealt.board)
        needs_card = bool(Coach.for_board(dealt.board).top_row)
        waste = Waste.of(presses, dealt.solution.presses, CLASSIC.states)
        if needs_card and len(presses) <= _LONGEST_CHASE and suits(waste):
            return dealt.board


def _chase(board: Board) -> Task:
    return Task(
        Message("First solve this board by chasing, with the card. Your presses are remembered."),
        Message("Solved. Now you will bring those presses down to the minimum."),
        board,
        Guide.UNAIDED,
        shows_cases=True,
    )


def _drop_doubles(board: Board, presses: Presses, waste: Waste) -> Task:
    instruction = Message(
        "The rings are your presses. A double cancels out, so win again with only the single rings."
    )
    if any(presses.count(cell) > 2 for cell in presses):
        instruction = Message(
            "The rings are your presses. Doubles cancel out, so win again with only the single "
            "rings and the odd numbers."
        )
    moral = Message(
        "Presses before: {before}. Without the doubles: {after}. "
        "In a game, the dots under Tools keep this count.",
        before=len(presses),
        after=len(waste.net),
    )
    return Task(instruction, moral, board, Guide.WORK_OUT, wanted=waste.net, rings=presses)


def _try_pattern(solution: Presses, pattern: Presses, number: int) -> Task:
    shared = len(set(solution) & set(pattern))
    saving = 2 * shared - len(pattern)
    question = Message(
        "The rings are your solution, and the diamonds are quiet pattern {number} of 3. "
        "Do more than {half} of the diamonds have a ring?",
        number=number,
        half=len(pattern) // 2,
    )
    moral: Message = Counted(
        "Diamonds with a ring: {shared} of {all}. This pattern saves %n press.",
        "Diamonds with a ring: {shared} of {all}. This pattern saves %n presses.",
        saving,
        shared=shared,
        all=len(pattern),
    )
    if saving <= 0:
        moral = Message(
            "Diamonds with a ring: {shared} of {all}. That is not over half, so it saves nothing.",
            shared=shared,
            all=len(pattern),
        )
    dark = Board(CLASSIC, CLASSIC.goal)  # Lights would only distract from the count.
    return Task(
        question, moral, dark, Guide.QUESTION, rings=solution, pattern=pattern, answer=saving > 0
    )


def _use_best_pattern(board: Board, waste: Waste) -> Task:
    instruction = Message("No pattern helps, so your rings are the minimum. Press them.")
    if waste.pattern:
        instruction = Message(
            "Pattern {number} saves the most. Press each light with only a ring or only a diamond.",
            number=classic_patterns().index(waste.pattern) + 1,
        )
    moral = Message(
        "You reached the minimum: {count}. A classic board has only these three quiet patterns, "
        "so this always works.",
        count=len(waste.shortest),
    )
    return Task(instruction, moral, board, Guide.WORK_OUT, waste.shortest, waste.net, waste.pattern)


_TASKS = {
    "press": presses,
    "order": order,
    "chasing": chasing,
    "last-row": last_row,
    "alone": alone,
    "shortening": shortening,
    "minimum": minimum,
}


class LessonRun(NamedTuple):
    lesson: Lesson
    seed: int
    earlier: Earlier
    attempt: Attempt
    steps: int

    @classmethod
    def of(cls, lesson: Lesson, seed: int, earlier: Earlier = ()) -> Self:
        tasks = _TASKS[lesson.key](SeededRandom(seed), earlier)
        return cls(lesson, seed, earlier, Attempt.at(tasks[len(earlier)]), len(tasks))

    @property
    def step(self) -> int:
        """From 1."""
        return len(self.earlier) + 1

    @property
    def finished(self) -> bool:
        return self.attempt.passed and self.step == self.steps

    def again(self) -> Self:
        """This step from its start, on a fresh board if it deals one."""
        return self.of(self.lesson, self.seed + 1, self.earlier)

    def onward(self) -> Self:
        if not self.attempt.passed:
            return self.again()
        return self.of(self.lesson, self.seed + 1, (*self.earlier, self.attempt))
