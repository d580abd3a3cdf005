"""The commands of the play screen."""

from collections.abc import Callable, Iterator
from functools import partial

from lightsout_qt.play.model import Aid, BoardModel
from lightsout_qt.play.session import Session
from lightsout_qt.ui.parts.command import Command, redo_command, undo_command
from lightsout_qt.ui.text.i18n import tr

TOOLS = ("coach", "solution", None, "dots", "pencil", "dots_to_pencil", "clear_pencil", "last_rows")
"""The menu of the Tools button. None is a separator."""


def play_commands(
    session: Session, hint: Callable[[], None], explain_pencil: Callable[[], None]
) -> Iterator[Command]:
    model, game = session.model, session.model.game
    too_late = "" if session.can_restart else tr("Time is up.")
    yield Command("restart", tr("Restart"), session.restart, ("Ctrl+R", "F5"), too_late)
    yield undo_command(session.undo, possible=session.can_undo)
    yield redo_command(model.redo, possible=bool(game.undone) and not game.over)

    no_help = _why_no_help(model)
    no_coach = no_help or ("" if model.can_coach else _why_no_chasing())
    yield Command("hint", tr("Hint"), hint, ("H",), no_help)
    for name, text, key, aid, why_not in (
        ("coach", tr("Coach"), "C", Aid.COACH, no_coach),
        ("solution", tr("Show solution"), "S", Aid.SOLUTION, no_help),
    ):
        yield Command(name, text, partial(model.toggle_aid, aid), (key,), why_not, model.aid is aid)

    yield _switch(session, "dots", tr("Dots on pressed cells"), "D")
    yield Command("pencil", tr("Pencil marks"), explain_pencil)
    yield Command(
        "dots_to_pencil",
        tr("Restart with the dots as marks"),
        session.restart_with_dots_as_marks,
        ("Ctrl+Shift+R",),
        too_late or ("" if game.dots else tr("No cell has a dot yet.")),
    )
    no_marks = "" if game.pencil else tr("There are no pencil marks.")
    yield Command("clear_pencil", tr("Erase the pencil marks"), model.clear_pencil, (), no_marks)
    card = _switch(session, "last_rows", tr("Card of last rows"), "L")
    yield card._replace(why_not="" if model.can_chase else _why_no_chasing())


def _switch(session: Session, name: str, text: str, key: str) -> Command:
    is_on = getattr(session.store.preferences, name)
    return Command(name, text, partial(session.store.prefer, name, not is_on), (key,), "", is_on)


def _why_over(model: BoardModel) -> str:
    return tr("This game is over.") if model.game.over else ""


def _why_no_help(model: BoardModel) -> str:
    return _why_over(model) or ("" if model.can_help else tr("There is no help in this game."))


def _why_no_chasing() -> str:
    return tr("Light chasing needs a full, flat grid with two states and the plus shape.")
