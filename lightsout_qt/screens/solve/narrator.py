"""What Solve says, marks and offers, for the state that it is in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lightsout_qt.board.marks import Marks
from lightsout_qt.core.editor.pictures import Misreading, doubts
from lightsout_qt.core.editor.progress import SolutionProgress, Step
from lightsout_qt.core.editor.state import Correction, EditorState, Tool
from lightsout_qt.core.editor.wiring_repair import Repair
from lightsout_qt.core.games import Ask
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import Board, cell_of, direction_of
from lightsout_qt.core.puzzle.rules import Ends, Form, Only
from lightsout_qt.core.solver import Reason
from lightsout_qt.screens.solve.editor_model import Edit, EditorModel
from lightsout_qt.widgets.i18n import say, tr, tr_count
from lightsout_qt.widgets.names import cell_in_sentence, cell_name, game_name, state_name


class Action(NamedTuple):
    """A button that goes with the words."""

    text: str
    run: Callable[[], object]
    primary: bool = False
    checked: bool | None = None
    tip: str = ""


class Words(NamedTuple):
    """What Solve says of the puzzle, and the buttons that go with it."""

    headline: str
    detail: str = ""
    actions: tuple[Action, ...] = ()
    extras: tuple[Action, ...] = ()
    """Lesser buttons, which go into the menu where the window has no room for them."""


def puzzle_title(state: EditorState, name: str) -> str:
    """The puzzle's own name, or else that of its game or its rules."""
    return name or (say(state.game.title) if state.game else game_name(state.rules))


def marks_for(editor: EditorModel) -> Marks:
    """What the board shows over its lamps."""
    state = editor.state
    marks = _tool_marks(editor)
    if state.picture and state.tool is Tool.LIGHTS:
        return marks._replace(suspects=tuple(doubts(state)), diamonds=(), aside=False)
    return marks


def _tool_marks(editor: EditorModel) -> Marks:
    state = editor.state
    progress = editor.state.progress
    if state.tool.wires:
        return _wiring_marks(state)
    if not state.has_verdict:
        return Marks(unwired=state.unwired if state.tool.sets_lights else ())
    if editor.shows_presses:
        return _press_marks(state)
    if not progress.unsolvable or (_may_be_half_entered(state) and not lists_checks(state)):
        return Marks()
    weights = Reason.of(state.board, progress.obstruction).weights
    return Marks(
        diamonds=[lamp for lamp, weight in enumerate(weights) for _ in range(weight)],
        suspects=editor.checks.suspects if editor.checks and lists_checks(state) else (),
        aside=True,
    )


def _wiring_marks(state: EditorState) -> Marks:
    steps = state.effect.items()
    unwired = set(state.unwired)
    others = (cell for cell in state.rules.wiring.pressable if cell not in state.recorded)
    return Marks(
        chosen=state.chosen,
        wired=tuple(lamp for lamp, by in steps for _ in range(by)),
        wired_back=tuple(lamp for lamp, by in steps for _ in range(-by)),
        unwired=state.unwired,
        recorded=state.recorded,
        assumed=[cell for cell in others if cell not in unwired],
        numbered=True,
        aside=True,
    )


def _press_marks(state: EditorState) -> Marks:
    progress = state.progress
    rules = state.rules
    follows = state.tool.follows
    moves = progress.left
    if rules.ordered and progress.current is not None:
        step = progress.steps[progress.current]
        moves = (step.move,) * step.left if follows else ()
    ways = {cell_of(move): direction_of(move) for move in moves} if rules.two_way else {}
    return Marks(
        list(map(cell_of, moves)),
        counted=follows and rules.states > 2,
        directions=ways,
        numbered=follows and rules.form in (Form.ROW, Form.RING),
        aside=not follows,
    )


def _may_be_half_entered(state: EditorState) -> bool:
    """With a known wiring, "unsolvable" mostly means that lamps are still to come."""
    return not state.asks(Ask.WIRING)


def lists_checks(state: EditorState) -> bool:
    """Whether the lamps that may be wrong are marked on the board."""
    return state.tool in (Tool.CHECK, Tool.FOLLOW)


class Narrator:
    """Gives the headline, the sentence under it and the buttons."""

    def __init__(self, editor: EditorModel) -> None:
        self._editor = editor

    def words(self) -> Words:
        state = self._editor.state
        if state.tool.wires:
            return self._wiring(state)
        done = self._switch_to(tr("Done"), Tool.SETUP if not state.game else Tool.LIGHTS)
        if state.tool is Tool.GOAL:
            detail = tr("Set the lights as they must be when the puzzle is solved.")
            return Words(tr("Draw the goal"), detail, (self._clear(), done), self._brushes(state))
        if state.tool is Tool.HOLES:
            detail = tr("Click a cell to take it out. Click its outline to put it back.")
            return Words(tr("Missing cells"), detail, (done,))
        if state.tool is Tool.COMPARE:
            detail = tr("Set the lamps as they are in your game now, or paste a screenshot.")
            if state.rules.ends is Ends.STOP:
                detail = tr(
                    "Set the board as it is in your game now, even if the press was refused."
                )
            return Words(
                tr("My game looks different"),
                detail,
                (
                    self._switch_to(tr("Cancel"), Tool.FOLLOW, primary=False),
                    Action(tr("Plan again"), self._editor.compare, primary=True),
                ),
            )
        if state.correction:
            return self._correction(state, state.correction)
        words = self._verdict(state)
        if state.tool is Tool.SETUP:
            onward = self._switch_to(tr("Next"), Tool.LIGHTS)
            return Words(words.headline, "", (onward,))
        if state.tool is Tool.LIGHTS:
            holes = (self._holes(),) if state.game and state.asks(Ask.HOLES) else ()
            clear = () if state.picture else (self._clear(),)
            actions = (*clear, *holes, *words.actions)
            return words._replace(actions=actions, extras=self._brushes(state))
        return words

    def _action(self, text: str, change: Edit, *, primary: bool = False, tip: str = "") -> Action:
        return Action(text, partial(self._editor.edit, change), primary, tip=tip)

    def _switch_to(self, text: str, tool: Tool, *, primary: bool = True) -> Action:
        return self._action(text, lambda state: state.using(tool), primary=primary)

    def _follow(self, text: str, change: Callable[[SolutionProgress], SolutionProgress]) -> Action:
        return self._action(text, lambda state: state.followed(change))

    def _clear(self) -> Action:
        return self._action(tr("Clear"), EditorState.cleared)

    def _holes(self) -> Action:
        holes = self._switch_to(tr("Holes"), Tool.HOLES, primary=False)
        return holes._replace(tip=tr("Take cells out, or put them back"))

    def _brushes(self, state: EditorState) -> tuple[Action, ...]:
        fill = self._action(tr("Fill"), EditorState.filled)
        invert = self._action(tr("Invert"), EditorState.inverted)
        return (fill, invert) if state.rules.states == 2 and not state.picture else ()

    def _verdict(self, state: EditorState) -> Words:
        editor = self._editor
        progress = state.progress
        entering = tr("Click or drag to set the lights as they are on your board.")
        entering = say(state.game.instruction) if state.game else entering
        entering = _how_to_check(state) if state.picture else entering
        if state.unwired:
            return self._unwired(state, entering)
        if state.board.solved and progress.made and state.tool.follows:
            detail = tr("Your game should now look like this board.")
            again = Action(tr("Another like it"), editor.open_another, primary=True)
            return Words(tr("Solved!"), detail, (self._differs(), again), (self._reset(),))
        if state.board.solved or state.is_untouched:
            actions = (self._switch_to(tr("Follow it"), Tool.FOLLOW),) if progress.left else ()
            return Words(_how_to_enter(state), entering, actions)
        if progress.unsolvable:
            return self._unsolvable(state)
        if not progress.plan:
            return self._searching()
        count = len(progress.left)
        proven = progress.plan.proven
        solvable = tr("Solvable in at most {count}", count=count)
        solvable = tr("Solvable in {count}", count=count) if proven else solvable
        if editor.star_at_stake:
            detail = tr("You are playing this board. Seeing its steps costs a star.")
            show = Action(tr("Show the steps"), editor.give_up_star, primary=True)
            return Words(solvable, detail, (show,))
        if state.tool.follows:
            return self._following(state)
        more = tr("Keep drawing, or choose Follow to tick off the presses as you make them.")
        detail = entering if state.game or state.picture else more
        if state.game and state.recorded and not state.picture:
            # Recording has moved the lamps, and the player must not enter the first ones again.
            detail = tr("Your game should now look like this board.")
        return Words(solvable, detail, (self._switch_to(tr("Follow it"), Tool.FOLLOW),))

    def _unwired(self, state: EditorState, entering: str) -> Words:
        wire = self._action(tr("Wire it"), EditorState.wiring, primary=True)
        if not state.recorded:
            is_first = state.game and state.tool is Tool.LIGHTS
            return Words(
                _how_to_enter(state) if is_first else tr("Not wired yet"), entering, (wire,)
            )
        skip = self._action(tr("Skip the rest"), EditorState.with_wiring_accepted)
        count = len(state.unwired)
        left = tr_count("%n switch is not wired yet", "%n switches are not wired yet", count)
        return Words(tr("Not wired yet"), left, (skip, wire))

    def _searching(self) -> Words:
        editor = self._editor
        if editor.search.busy:
            looking = tr("Looking for a shortest solution…")
            return Words(tr("Searching…"), looking, (Action(tr("Cancel"), editor.cancel),))
        if editor.gave_up:
            why = tr("Where order matters, so large a puzzle has too many positions to search.")
            return Words(tr("No answer was found."), why)
        return Words(tr("The search was cancelled."), "", (Action(tr("Solve"), editor.resume),))

    def _unsolvable(self, state: EditorState) -> Words:
        why = _why_unsolvable(state)
        if state.tool is Tool.CHECK:
            return Words(tr("Unsolvable."), why, (self._switch_to(tr("Done"), Tool.LIGHTS),))
        check = self._switch_to(tr("What to check"), Tool.CHECK)
        checks = self._editor.checks
        if state.tool.follows:
            resets = (self._reset(),) if state.progress.made else ()
            return Words(tr("Unsolvable."), why, (*resets, check))
        if checks and checks.misreadings:
            first = checks.misreadings[0]
            mend = self._action(tr("Correct it"), first.corrected, primary=True)
            why = misreading_text(state, first)
            return Words(tr("Unsolvable."), why, (check._replace(primary=False), mend))
        if state.picture:
            why = _how_to_check(state)
        elif _may_be_half_entered(state):
            why = tr("Go on until every lamp is as it is in your game.")
        return Words(tr("Unsolvable."), why, (check,))

    def _differs(self) -> Action:
        return self._switch_to(tr("My game looks different"), Tool.COMPARE, primary=False)

    def _reset(self) -> Action:
        return self._follow(tr("Reset"), SolutionProgress.restarted)

    def _following(self, state: EditorState) -> Words:
        progress = state.progress
        assert progress.plan and progress.current is not None
        step = progress.steps[progress.current]
        count = len(progress.left)
        to_go = tr_count("At most %n press to go", "At most %n presses to go", count)
        if progress.plan.proven:
            to_go = tr_count("%n press to go", "%n presses to go", count)
        if state.rules.ordered:
            headline = step_text(state, step)
            number = progress.current + 1
            total = len(progress.steps)
            place = tr("Step {number} of {total}", number=number, total=total)
            detail = f"{_pin_target(state, step) or tr('Keep to this order.')}\n{place} · {to_go}"
        else:
            headline = to_go
            text = step_text(state, step)
            detail = tr("Next: {step}. Any order will do. Click each press here.", step=text)
        if progress.earlier and not progress.ticked:
            detail = f"{tr('This is a new plan.')} {detail}"
        onward = self._follow(tr("Next step"), SolutionProgress.after_step)._replace(primary=True)
        back = self._follow(tr("Previous step"), SolutionProgress.before_step)
        extras = (*([back] if progress.ticked else []), *([self._reset()] if progress.made else []))
        return Words(headline, detail, (self._differs(), onward), extras)

    def _correction(self, state: EditorState, correction: Correction) -> Words:
        ok = self._action(tr("OK"), lambda state: replace(state, correction=None), primary=True)
        repairs = correction.explanation.repairs
        applied = correction.applied

        def instead(text: str, index: int | None) -> Action:
            other = correction._replace(applied=index)
            return self._action(text, lambda state: state.corrected(other))

        if applied is None:
            return Words(tr("This is a new plan."), _without_repair(state, correction), (ok,))
        headline = tr("Probably wired wrongly")
        if correction.explanation.certain:
            headline = tr("Wired wrongly")
        actions: tuple[Action, ...] = (instead(tr("Keep my wiring"), None), ok)
        if len(repairs) > 1:
            actions = (instead(tr("Another guess"), (applied + 1) % len(repairs)), *actions)
        mended = tr("That is corrected, and the plan is new.")
        return Words(headline, f"{repair_text(state, repairs[applied])}. {mended}", actions)

    def _wiring(self, state: EditorState) -> Words:
        recording = state.tool is Tool.RECORD
        record = self._switch_to(tr("Record"), Tool.WIRE if recording else Tool.RECORD)._replace(
            primary=False,
            checked=recording,
            tip=tr("Learn the wiring from what a press does in your game"),
        )
        add = self._action(tr("+ Switch"), EditorState.with_new_switch, tip=tr("Add a switch"))
        adding = () if state.game else (add,)
        pressable = state.rules.wiring.pressable
        if state.chosen is None:
            is_whole = bool(pressable) and state.recorded.issuperset(pressable)
            return Words(
                tr("Every switch is wired") if is_whole else tr("Choose a switch"),
                tr("Click a switch, or a lamp that can be pressed, to say what it changes."),
                (
                    *(() if is_whole else (record,)),
                    *adding,
                    self._switch_to(tr("Done"), Tool.LIGHTS),
                ),
            )
        headline = name_of(state, state.chosen)
        if state.chosen in pressable:
            number = pressable.index(state.chosen) + 1
            total = len(pressable)
            headline = tr("{cell} ({number} of {total})", cell=headline, number=number, total=total)
        onward = self._action(tr("Next"), EditorState.confirmed, primary=True)
        if state.has_shown_nothing:
            onward = self._action(tr("It does nothing"), EditorState.confirmed)
        leave = self._action(tr("Done"), lambda state: state.choosing(None))
        if state.unwired:
            leave = self._action(tr("Skip"), EditorState.skipped)
        tip = tr("A switch goes. A lamp can no longer be pressed.")
        remove = self._action(tr("Remove"), EditorState.without_chosen, tip=tip)
        extras = (self._clear(),) if state.game else (add, self._clear(), remove)
        actions: tuple[Action, ...] = (record, leave, onward)
        if state.game and _is_plate(state, state.chosen) and state.has_shown_nothing:
            actions = (record, leave)  # A lock's plate may be stuck, but it never does nothing.
        return Words(headline, _how_to_wire(state, state.chosen), actions, extras)


def _how_to_check(state: EditorState) -> str:
    if count := len(doubts(state)):
        return tr_count(
            "%n lamp was hard to read, and is flagged. Click a lamp to correct it.",
            "%n lamps were hard to read, and are flagged. Click a lamp to correct it.",
            count,
        )
    return tr("The badges show how your picture was read. Click a lamp to correct it.")


def misreading_text(state: EditorState, misreading: Misreading) -> str:
    """The correction of a picture's reading that would make it solvable."""
    states = state.rules.states
    appearance = state.fitted_appearance
    one, other = (state_name(each, states, appearance) for each in misreading.states)
    if misreading.lamp is not None:
        cell = cell_in_sentence(state.rules, misreading.lamp, appearance)
        return tr("It is solvable if {cell} is really “{state}”.", cell=cell, state=other)
    return tr("It is solvable if “{one}” and “{other}” are swapped.", one=one, other=other)


def name_of(state: EditorState, cell: int) -> str:
    """A cell's name, in the terms of the puzzle's look."""
    return cell_name(state.rules, cell, state.fitted_appearance)


def _in_sentence(state: EditorState, cell: int) -> str:
    return cell_in_sentence(state.rules, cell, state.fitted_appearance)


def _is_plate(state: EditorState, cell: int) -> bool:
    return state.fitted_appearance.style is Style.PINS and cell < state.rules.size


def _how_to_enter(state: EditorState) -> str:
    return tr("Click or type the pins") if _is_plate(state, 0) else tr("Click or type the lamps")


def _how_to_wire(state: EditorState, cell: int) -> str:
    if state.tool is Tool.RECORD and _is_plate(state, cell):
        return tr(
            "Move {cell} by one hole in your game, then set the pins as they are now. "
            "If it is stuck, skip it for now.",
            cell=_in_sentence(state, cell),
        )
    if state.tool is Tool.RECORD:
        return tr(
            "Press {cell} in your game, then set the lamps as they are now, or paste a screenshot.",
            cell=_in_sentence(state, cell),
        )
    if state.rules.ends is Ends.STOP:
        return tr("Click each lamp that it moves: once for a step forward, twice for a step back.")
    if state.rules.states > 2:
        return tr("Click each lamp that it moves, once for every step. A right click steps back.")
    return tr("Click the lamps that it changes.")


def _pin_steps(state: EditorState, step: Step) -> int:
    """How far one press of the step moves the pressed plate's own pin."""
    cell = cell_of(step.move)
    has_pin = _is_plate(state, cell) and state.rules.ends is Ends.STOP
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
    return f"{text} ×{times}" if times > 1 else text


def _pin_target(state: EditorState, step: Step) -> str:
    """In a game the plate may slide against its pin, so the hole to reach settles which way."""
    if not (pin := _pin_steps(state, step)):
        return ""
    hole = state.board.cells[cell_of(step.move)] + pin * step.left + 1
    return tr("Move the plate until its pin is in hole {number}.", number=hole)


def repair_text(state: EditorState, repair: Repair) -> str:
    """What a switch does once it is corrected, without a full stop."""
    switch = name_of(state, repair.cell)
    count = len(repair.changes)
    if count > 1:
        return tr_count(
            "{switch} acts differently on %n lamp",
            "{switch} acts differently on %n lamps",
            count,
            switch=switch,
        )
    ((cell, _, steps),) = repair.changes
    names = {"switch": switch, "lamp": _in_sentence(state, cell)}
    if not steps:
        return tr("{switch} does not change {lamp}", **names)
    if state.rules.states == 2 and state.rules.ends is Ends.WRAP:
        return tr("{switch} also changes {lamp}", **names)
    if steps < 0:
        return tr("{switch} moves {lamp} back by {count}", count=-steps, **names)
    return tr("{switch} moves {lamp} forward by {count}", count=steps, **names)


def _without_repair(state: EditorState, correction: Correction) -> str:
    if (cell := correction.explanation.miscounted) is not None:
        return tr(
            "It looks as if {cell} was pressed once too often or too seldom.",
            cell=_in_sentence(state, cell),
        )
    return tr("The wiring is unchanged, and the plan starts from the lamps as they are now.")


def _why_unsolvable(state: EditorState) -> str:
    board = state.board
    obstruction = state.progress.obstruction
    if obstruction:
        return _why_obstructed(board, Reason.of(board, obstruction), state.fitted_appearance.first)
    if board.rules.only is Only.LIT and board.rules.ends is Ends.WRAP:
        return tr("It could be solved if lamps that are off could be pressed.")
    return tr("Every way to the goal needs a press that the rules refuse.")


def _why_obstructed(board: Board, reason: Reason, first: int) -> str:
    """The sums are of the numbers on show, which count from `first`."""
    rules = board.rules
    if sum(map(bool, reason.weights)) == 1 and not rules.equal:
        return tr("No press can bring the lamp with the diamond to its goal.")
    if rules.states > 2:
        return tr(
            "The states on the diamonds add up to {now}, but the goal needs {goal}. "
            "Presses change that sum only in steps of {step}.",
            step=reason.modulus,
            now=reason.now + first * sum(reason.weights),
            goal=reason.goal + first * sum(reason.weights),
        )
    if rules.equal:
        return tr(
            "An odd number of the diamonds are lit. Presses change that number only in twos, "
            "so they can never be all on or all off."
        )
    if not reason.goal:
        return tr(
            "An odd number of the diamonds are lit. "
            "Every press flips an even number of them, so at least one stays on."
        )
    return tr(
        "The goal lights {goal} of the diamonds, and this board {now}. "
        "Presses change that number only in twos.",
        now=reason.now,
        goal=reason.goal,
    )
