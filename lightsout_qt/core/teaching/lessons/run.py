"""The tasks of each lesson, and one go through them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from lightsout_qt.core.dealing.dealer import deal
from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.wiring import without_full_turns
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.core.teaching.lessons import Lesson
from lightsout_qt.core.teaching.lessons.task import Attempt, Guide, Task
from lightsout_qt.core.teaching.shortening import Presses, Waste, offered_patterns

Earlier = tuple[Attempt, ...]
"""The finished attempts at a lesson's steps so far."""
History = Sequence[Sequence[int]]
"""For each step so far: its seed, 1 if it had help, and then its moves."""

_LAST_ROW = CLASSIC.size - CLASSIC.columns
_MINIMUM = 7
_LONGEST_CHASE = 21


def _solved_by(*presses: int) -> Board:
    return Board(CLASSIC, CLASSIC.goal).press_all(presses)


def _lit(*cells: int) -> Board:
    return Board(CLASSIC, tuple(int(cell in cells) for cell in range(CLASSIC.size)))


def _one_chase(random: SeededRandom) -> Board:
    """A board that one chase solves, since a chase finds just the presses below the top row."""
    width = CLASSIC.columns
    return _solved_by(*(row * width + random.below(width) for row in range(1, CLASSIC.rows)))


def _presses(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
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
            Message("A press can also switch lights on. Press the rings and watch the middle."),
            Message("The middle light was flipped twice, so it ended as it began."),
            _solved_by(11, 13),
            Guide.ALL_RINGS,
            wanted=(11, 13),
        ),
    )


def _order(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    three = (6, 12, 13)
    return (
        Task(
            Message("Follow the ring. It takes three presses."),
            Message("Remember those three. Next you will press them in the opposite order."),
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


def _chasing(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    return (
        Task(
            Message("To switch a light off, press the one under it. Clear the rows from the top."),
            Message("This is light chasing. A cleared row stays off."),
            _one_chase(random),
            Guide.COACH,
        ),
        Task(
            Message(
                "Now try without the ring. Press under each light that is on in the outlined row."
            ),
            Message("Chasing always clears the first four rows. Next comes the last one."),
            _one_chase(random),
            Guide.ROW_ONLY,
        ),
    )


def _last_row(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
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


def _shortening(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    quiet = offered_patterns(CLASSIC)[1]
    long_way = (*quiet[:9], 12)
    return (
        Task(
            Message(
                "Some sets of presses cancel out completely. Every light is off. Press all twelve "
                "rings, and see what is left."
            ),
            Message(
                "Nothing changed. Such a set is called a quiet pattern. "
                "Add it to any solution, and you still win."
            ),
            _lit(),
            Guide.ALL_RINGS,
            wanted=quiet,
        ),
        Task(
            Message(
                "A press that is in both a solution and a pattern is a repeat, so it cancels out. "
                "These ten marks are a solution. Lay each pattern over them."
            ),
            Message(
                "Ten marks became four. A pattern saves presses when your marks cover more than "
                "half of it."
            ),
            _solved_by(*long_way),
            Guide.PATTERNS,
            wanted=long_way,
        ),
        Task(
            Message("Now press the marks that are left, in any order."),
            Message("Four presses did the work of ten. Next you will shorten a win of your own."),
            _solved_by(*long_way),
            Guide.MARKS,
            wanted=without_full_turns(long_way + quiet, 2),
        ),
    )


def _alone(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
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
            Message("Solve this board with only the card. Take as many presses as you need."),
            Message("You solved it alone. You can now solve any classic board."),
            _fresh_board(random, lambda waste: True),
            Guide.UNAIDED,
            shows_cases=True,
            alone=True,
        ),
    )


def _minimum(random: SeededRandom, earlier: Earlier) -> tuple[Task, ...]:
    """Each step works on the marks that the player really left in the one before."""
    if earlier:
        board = earlier[0].task.start
        marks = earlier[-1].marks
    else:
        board = _fresh_board(random, lambda waste: bool(waste.repeats and waste.pattern))
        marks = ()
    return (
        Task(
            Message(
                "Two presses on a light cancel out, so here a press makes a mark and a second "
                "erases it. Solve this board by chasing, with the card."
            ),
            Message("The marks are the presses that mattered. They alone would win."),
            board,
            Guide.UNAIDED,
            shows_cases=True,
            leaves_marks=True,
        ),
        Task(
            Message(
                "Any other solution differs from yours by one quiet pattern, and there are only "
                "three. Lay each over your marks, and keep the fewest."
            ),
            Message(
                "You have seen all four solutions. Presses in the shortest: {count}.",
                count=len(solve(board).moves),
            ),
            board,
            Guide.PATTERNS,
            wanted=marks,
        ),
        Task(
            Message("Now press the marks that are left, in any order."),
            Message(
                "You reached the minimum: {count}. In a game, open Notes before you chase. After "
                "the win, restart and lay the patterns over your marks.",
                count=len(marks),
            ),
            board,
            Guide.MARKS,
            wanted=marks,
        ),
    )


def _coached(board: Board) -> Presses:
    return tuple(step.cell for step in Coach.for_board(board).steps)


def _fresh_board(random: SeededRandom, suits: Callable[[Waste], bool]) -> Board:
    """A board that needs the card, and is no chore."""
    while True:
        dealt = deal(CLASSIC, _MINIMUM, random)
        presses = _coached(dealt.board)
        needs_card = bool(Coach.for_board(dealt.board).top_row)
        waste = Waste.of(presses, dealt.solution.presses, CLASSIC.states)
        if needs_card and len(presses) <= _LONGEST_CHASE and suits(waste):
            return dealt.board


_TASKS = {
    "press": _presses,
    "order": _order,
    "chasing": _chasing,
    "last-row": _last_row,
    "alone": _alone,
    "shortening": _shortening,
    "minimum": _minimum,
}


def _is_step(row: object) -> bool:
    """Whether a row of a history is sound. It comes from a file, which may be damaged."""
    if not isinstance(row, Sequence) or len(row) < 2:
        return False
    return all(isinstance(each, int) and each >= 0 for each in row)


class LessonRun(NamedTuple):
    """One go through a lesson, step by step."""

    lesson: Lesson
    seeds: tuple[int, ...]
    """One for each step so far."""
    earlier: Earlier
    attempt: Attempt
    steps: int

    @classmethod
    def of(cls, lesson: Lesson, *seeds: int, earlier: Earlier = ()) -> Self:
        tasks = _TASKS[lesson.key](SeededRandom(seeds[-1]), earlier)
        return cls(lesson, seeds, earlier, Attempt.at(tasks[len(earlier)]), len(tasks))

    @classmethod
    def resumed(cls, lesson: Lesson, history: History) -> Self | None:
        """Plays `history` again, as far as it makes sense. None if it has no step."""
        run: Self | None = None
        for row in history if isinstance(history, Sequence) else ():
            if not _is_step(row) or (run and (run.finished or not run.attempt.passed)):
                break
            seed, helped, *moves = row
            run = run._next_step(seed) if run else cls.of(lesson, seed)
            run = run._replace(attempt=run.attempt.replayed(moves, helped=bool(helped)))
        return run

    @property
    def history(self) -> History:
        attempts = zip(self.seeds, (*self.earlier, self.attempt), strict=True)
        return [[seed, int(each.helped), *each.moves] for seed, each in attempts]

    @property
    def begun(self) -> bool:
        return bool(self.earlier or self.attempt.moves)

    @property
    def step(self) -> int:
        """The number of the present step, from 1."""
        return len(self.earlier) + 1

    @property
    def finished(self) -> bool:
        return self.attempt.passed and self.step == self.steps

    def again(self) -> Self:
        """This step from its start, on a fresh board if it deals one."""
        return self.of(self.lesson, *self.seeds[:-1], self.seeds[-1] + 1, earlier=self.earlier)

    def onward(self) -> Self:
        """The next step if this one is passed, and otherwise this one again."""
        return self._next_step(self.seeds[-1] + 1) if self.attempt.passed else self.again()

    def _next_step(self, seed: int) -> Self:
        return self.of(self.lesson, *self.seeds, seed, earlier=(*self.earlier, self.attempt))
