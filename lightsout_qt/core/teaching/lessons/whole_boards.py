"""The tasks of the lessons that use the whole method, each time on a fresh board."""

from collections.abc import Callable

from lightsout_qt.core.dealing.dealer import deal
from lightsout_qt.core.messages import Counted, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.core.teaching.lessons.attempt import Earlier
from lightsout_qt.core.teaching.lessons.basics import classic_patterns
from lightsout_qt.core.teaching.lessons.task import Guide, Task
from lightsout_qt.core.teaching.shortening import Presses, Waste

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
