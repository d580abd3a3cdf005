"""The commands of the play screen, and why one cannot act."""

from collections.abc import Callable, Iterator
from functools import partial

from lightsout_qt.board.board_model import Aid, BoardModel
from lightsout_qt.core.modes.mode import Price
from lightsout_qt.screens.play.notes import Notes
from lightsout_qt.session.session import Session
from lightsout_qt.widgets.command import Command, redo_command, undo_command
from lightsout_qt.widgets.i18n import tr


def play_commands(session: Session, notes: Notes, hint: Callable[[], None]) -> Iterator[Command]:
    """The commands as they stand for the game in play."""
    model = session.model
    game = session.model.game
    too_late = "" if session.can_restart else tr("Time is up.")
    yield Command("restart", tr("Restart"), notes.restart, ("Ctrl+R", "F5"), too_late)
    yield undo_command(session.undo, possible=session.can_undo)
    yield redo_command(model.redo, possible=bool(game.undone) and not game.over)
    yield from _help_commands(session, hint)
    yield from _notes_commands(model, notes, too_late)


def _help_commands(session: Session, hint: Callable[[], None]) -> Iterator[Command]:
    model = session.model
    price = session.help_price
    no_help = _why_no_help(model)
    no_coach = no_help or ("" if model.can_coach else _why_no_chasing())
    yield Command(
        "hint", with_price(tr("Hint"), price), hint, ("H",), no_help, button_text=tr("Hint")
    )
    for name, text, key, aid, why_not in (
        ("coach", tr("Coach"), "C", Aid.COACH, no_coach),
        ("solution", tr("Show solution"), "S", Aid.SOLUTION, no_help),
    ):
        toggle = partial(session.ask_for, Aid.NONE if model.aid is aid else aid)
        yield Command(name, with_price(text, price), toggle, (key,), why_not, model.aid is aid)


def _notes_commands(model: BoardModel, notes: Notes, too_late: str) -> Iterator[Command]:
    no_notes = "" if model.has_notes else tr("There are no notes in this game.")
    yield Command("notes", tr("Notes"), notes.toggle, ("N", "D"), no_notes, notes.is_open)
    no_card = "" if model.can_chase else _why_no_chasing()
    card = tr("Card of last rows")
    yield Command("last_rows", card, notes.toggle_last_rows, ("L",), no_card, notes.shows_last_rows)
    no_presses = no_notes or ("" if model.game.presses else tr("Nothing has been pressed yet."))
    keep = tr("Restart and mark my presses")
    yield Command("keep_marks", keep, notes.shorten, ("Ctrl+Shift+R",), too_late or no_presses)


def with_price(text: str, price: Price | None) -> str:
    """The name of a help, with what it costs until that has been paid."""
    if price is Price.RUNG:
        return tr("{help} (costs a rung)", help=text)
    return tr("{help} (costs a star)", help=text) if price else text


def _why_no_help(model: BoardModel) -> str:
    if model.game.over:
        return tr("This game is over.")
    return "" if model.can_help else tr("There is no help in this game.")


def _why_no_chasing() -> str:
    return tr("Light chasing needs a full, flat grid with two states and the plus shape.")
