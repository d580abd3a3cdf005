"""Solve's sentences about a puzzle: its cells, steps and switches, and why it is unsolvable."""

from lightsout_qt.core.editor.pictures import doubts
from lightsout_qt.core.editor.progress import Step
from lightsout_qt.core.editor.settings import GoalChoice, goal_of
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board, cell_of, direction_of
from lightsout_qt.core.puzzle.rules import Ends, Only
from lightsout_qt.core.solver import Reason, Solution
from lightsout_qt.widgets import i18n
from lightsout_qt.widgets.i18n import say, tr, tr_count
from lightsout_qt.widgets.names import (
    cell_in_sentence,
    cell_name,
    game_name,
    goal_name,
    name_of_all,
    state_name,
)


def puzzle_title(state: EditorState, name: str) -> str:
    """The puzzle's own name, or else that of its game or its rules."""
    return name or (say(state.game.title) if state.game else game_name(state.rules))


def name_of(state: EditorState, cell: int) -> str:
    """A cell's name, in the terms of the puzzle's look."""
    return cell_name(state.rules, cell, state.fitted_appearance)


def in_sentence(state: EditorState, cell: int) -> str:
    """A cell's name as it stands within a sentence."""
    return cell_in_sentence(state.rules, cell, state.fitted_appearance)


def is_plate(state: EditorState, cell: int) -> bool:
    """Whether the cell is one of a lock's plates."""
    return state.fitted_appearance.style is Style.PINS and cell < state.rules.size


def what_to_enter(state: EditorState) -> str:
    """The headline over a board that waits for its lamps."""
    return tr("Click or type the pins") if is_plate(state, 0) else tr("Click or type the lights")


def how_to_enter(state: EditorState) -> str:
    """The sentence that says how to set the lamps, or to correct those of a picture."""
    if count := len(doubts(state)):
        return tr_count(
            "%n light was hard to read, and is flagged. Click a light to correct it.",
            "%n lights were hard to read, and are flagged. Click a light to correct it.",
            count,
        )
    if state.picture:
        return tr("The badges show how your picture was read. Click any that is wrong.")
    if state.game:
        return with_legend(state, say(state.game.instruction))
    return tr("Click or drag to make this board match your game.")


def which_goal(state: EditorState) -> str:
    """The sentence over the two goals. Doubtful lights matter more, since they spoil both."""
    if doubts(state):
        return how_to_enter(state)
    return tr("How does the board look when your game is won? Choose that goal.")


def with_legend(state: EditorState, text: str) -> str:
    """A text, and then what the numbers and directions mean in a known game."""
    if state.game and state.game.legend:
        return f"{text} {say(state.game.legend)}"
    return text


def goal_text(state: EditorState, goal: GoalChoice) -> str:
    """A goal's name, in the terms of the puzzle's look."""
    if isinstance(goal, int):
        return name_of_all(goal, state.rules.states, state.fitted_appearance)
    return goal_name(goal) if goal else tr("A pattern")


def solvable_in(state: EditorState) -> str:
    """The headline over a board that has a plan."""
    progress = state.progress
    count = len(progress.left)
    if progress.plan and progress.plan.proven:
        return _with_goal(state, tr("Solvable in {count}", count=count))
    return _with_goal(state, tr("Solvable in at most {count}", count=count))


def unsolvable(state: EditorState) -> str:
    """The headline over a board that has no solution."""
    return _with_goal(state, tr("Unsolvable"))


def _with_goal(state: EditorState, verdict: str) -> str:
    goal = goal_of(state.rules)
    if isinstance(goal, int):
        name = state_name(goal, state.rules.states, state.fitted_appearance)
        words = tr("all {state}", state=name)
    else:
        words = i18n.in_sentence(goal_text(state, goal))
    return f"{verdict} ({words})"


def presses_needed(solution: Solution | None) -> str:
    """The length of a solution, or an ellipsis while that is unknown."""
    if solution is None:
        return "…"
    if not solution.solvable:
        return tr("Unsolvable")
    count = len(solution.presses)
    if solution.shortest:
        return tr_count("%n press", "%n presses", count)
    return tr_count("At most %n press to go", "At most %n presses to go", count)


def switch_text(state: EditorState, cell: int) -> str:
    """A switch's name, and what is known of its wiring."""
    name = name_of(state, cell)
    count = len(state.rules.changed_by(cell))
    lamps = tr_count("{cell}: %n light", "{cell}: %n lights", count, cell=name)
    if is_plate(state, cell):
        lamps = tr_count("{cell}: %n pin", "{cell}: %n pins", count, cell=name)
    if cell in state.unwired:
        return f"{name}: {tr('not wired yet')}"
    if cell not in state.recorded:
        return tr("{wiring} (assumed)", wiring=lamps)
    if not count:
        return tr("{cell}: does nothing", cell=name)
    return lamps


def unwired_text(state: EditorState) -> str:
    """How many switches, or plates of a lock, are still to be wired."""
    count = len(state.unwired)
    if state.is_lock:
        return tr_count("%n plate is not wired yet", "%n plates are not wired yet", count)
    return tr_count("%n switch is not wired yet", "%n switches are not wired yet", count)


def suspects_text(state: EditorState, suspects: tuple[int, ...]) -> str:
    """The lamps of which any one, changed, would make the board solvable."""
    if len(suspects) == 1:
        return f"{name_of(state, suspects[0])}: {tr('may have been copied wrongly')}"
    if is_plate(state, 0):
        return tr_count(
            "One of %n pin may have been copied wrongly",
            "One of %n pins may have been copied wrongly",
            len(suspects),
        )
    return tr_count(
        "One of %n light may have been copied wrongly",
        "One of %n lights may have been copied wrongly",
        len(suspects),
    )


def _pin_steps(state: EditorState, step: Step) -> int:
    """How far one press of the step moves the pressed plate's own pin."""
    cell = cell_of(step.move)
    has_pin = is_plate(state, cell) and state.rules.ends is Ends.STOP
    return state.rules.steps(cell).get(cell, 0) * direction_of(step.move) if has_pin else 0


def step_text(state: EditorState, step: Step) -> str:
    """What to press, which way, and how often that is still to be done."""
    text = name_of(state, cell_of(step.move))
    if pin := _pin_steps(state, step):
        left = tr("{cell}: pin left", cell=text)
        right = tr("{cell}: pin right", cell=text)
        text = left if pin < 0 else right
    elif state.rules.two_way:
        back = tr("{cell}: back", cell=text)
        forward = tr("{cell}: forward", cell=text)
        text = back if step.move < 0 else forward
    times = step.left or step.times
    if times <= 1:
        return text
    if pin or state.rules.two_way:
        return f"{text} ×{times}"
    # Straight after a light's number, "×2" would read as a size.
    if times == 2:
        return tr("{cell}, twice", cell=text)
    return tr_count("{cell}, %n time", "{cell}, %n times", times, cell=text)


def pin_target(state: EditorState, step: Step) -> str:
    """The hole that a step brings its pin to. A game's plate may slide the other way."""
    if not (pin := _pin_steps(state, step)):
        return ""
    hole = state.board.cells[cell_of(step.move)] + pin * step.left + 1
    return tr("Move the plate until its pin is in hole {number}.", number=hole)


def why_unsolvable(state: EditorState) -> str:
    """The proof that a board has no solution, in a sentence or two."""
    board = state.board
    obstruction = state.progress.obstruction
    if obstruction:
        return _why_obstructed(board, Reason.of(board, obstruction), state.fitted_appearance.first)
    if board.rules.only is Only.LIT and board.rules.ends is Ends.WRAP:
        return tr("It could be solved if lights that are off could be pressed.")
    return tr("Every way to the goal needs a press that is not allowed.")


def _why_obstructed(board: Board, reason: Reason, first: int) -> str:
    """The reason in the numbers on show, which count from `first`."""
    rules = board.rules
    if sum(map(bool, reason.weights)) == 1 and not rules.equal:
        return tr("The diamond marks a place that no press can bring to its goal.")
    if rules.states > 2:
        return tr(
            "The values marked with diamonds add up to {now}, but the goal needs {goal}. "
            "A press can only add or take away a multiple of {step}.",
            step=reason.modulus,
            now=reason.now + first * sum(reason.weights),
            goal=reason.goal + first * sum(reason.weights),
        )
    if rules.equal:
        return tr(
            "An odd number of the lights with diamonds are on. "
            "Every press flips an even number of them, so they can never be all on or all off."
        )
    if not reason.goal:
        return tr(
            "An odd number of the lights with diamonds are on. "
            "Every press flips an even number of them, so at least one stays on."
        )
    return tr(
        "Of the lights with diamonds, this board has {now} on, but the goal needs {goal}. "
        "Presses change that number only in twos.",
        now=reason.now,
        goal=reason.goal,
    )
