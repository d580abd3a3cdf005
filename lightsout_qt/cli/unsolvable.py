"""Why a board has no solution, and what would give it one."""

from collections.abc import Iterator
from textwrap import fill

from lightsout_qt.cli.drawing import board_panels, draw, lamp_key, marks, named_cells
from lightsout_qt.cli.terminal import TEXT_WIDTH, Terminal
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Ends, Only, Rules
from lightsout_qt.core.solver import Reason, Solution
from lightsout_qt.core.teaching.diagnosis import TIME_LIMIT, diagnose

_MOST_SUSPECTS = 12
"""Nobody checks a longer list of lamps."""


def print_reason(output: Terminal, board: Board, solution: Solution, look: Appearance) -> None:
    """Draw the board, and say why it has no solution."""
    rules = board.rules
    if solution.blocked:
        draw(output, board_panels(output, board, look), rules, look)
        output.say(f"This board has no solution, because {_rule_of_order(rules)}.")
        output.say("It would have one if every press were allowed.")
        return
    weights, modulus, now, goal = Reason.of(board, solution.obstruction)
    if rules.states > 2:
        now += look.first * sum(weights)
        goal += look.first * sum(weights)
    reason = "Reason", marks(output, weights, modulus)
    draw(output, [*board_panels(output, board, look), reason], rules, look)
    even_if = ", even if every press were allowed" if rules.ordered else ""
    output.say(f"This board has no solution{even_if}.")
    if rules.states == 2:
        end = "even when all are the same" if rules.equal else f"{goal} in the goal"
        output.say(
            "Every press changes an even number of the lights marked X, so the number lit among\n"
            f"them stays {'odd' if now % 2 else 'even'}. It is {now} now, and {end}."
        )
        return
    if modulus == 2:
        adding = "Add up the lights marked X"
    else:
        adding = "Multiply each light's state by its mark and add them up"
    end = "when all are the same" if rules.equal else "in the goal"
    output.say(
        f"{adding}. No press changes the remainder\n"
        f"of that sum divided by {modulus}. It is {now % modulus} now, and {goal % modulus} {end}."
    )


def _rule_of_order(rules: Rules) -> str:
    causes = []
    if rules.ends is Ends.STOP:
        causes.append("states stop at their limits")
    if rules.only is Only.LIT:
        causes.append("only a light that is on may be pressed")
    return " and ".join(causes)


def suggestions(reading: Reading, time_limit: float | None, *, known_game: bool) -> Iterator[str]:
    """Lines on the rules and the slips that would explain a board with no solution."""
    rules = reading.board.rules
    seconds = TIME_LIMIT if time_limit is None else min(TIME_LIMIT, time_limit)
    diagnosis = diagnose(reading.board, one_line=reading.one_line, time_limit=seconds)
    options = [(_flags(rules, other.board.rules), other.change) for other in diagnosis.alternatives]
    if options and not known_game:
        yield "It can be solved under other rules:"
        width = max(len(flags) for flags, _ in options)
        yield from (f"  {flags:<{width}}  {change}" for flags, change in options)
    if suspects := diagnosis.suspects:
        names = named_cells(rules, suspects[:_MOST_SUSPECTS])
        if len(suspects) > _MOST_SUSPECTS:
            names += f" and {len(suspects) - _MOST_SUSPECTS} more"
        key = lamp_key(rules, reading.appearance)
        yield fill(f"If one light was copied wrongly, it is among these{key}: {names}", TEXT_WIDTH)


def _flags(old: Rules, new: Rules) -> str:
    """The flags to add or to leave out."""
    flags = {
        f"--layout {new.form}": new.form is not old.form,
        f"--shape {new.shape}": new.shape is not old.shape,
        "--wrap" if new.wrap else "without --wrap": new.wrap != old.wrap,
        "without --no-self" if new.itself else "--no-self": new.itself != old.itself,
        f"--goal {new.named_goal}": new.named_goal is not old.named_goal,
        "--backward": new.backward != old.backward,
        f"--ends {new.ends}": new.ends is not old.ends,
        f"--only {new.only}": new.only is not old.only,
    }
    return " ".join(flag for flag, needed in flags.items() if needed)
