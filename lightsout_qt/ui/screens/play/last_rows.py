"""Decides where the card of last rows shows. It is made only when first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout

from lightsout_qt.play.session import Session
from lightsout_qt.ui.parts.status import StatusLine
from lightsout_qt.ui.style.look import Look

if TYPE_CHECKING:
    from lightsout_qt.ui.board.cases import Cases


class LastRows:
    """A narrow window has no room to spare, so there the coach shows only the case at hand."""

    def __init__(self, look: Look, session: Session, aside: QBoxLayout, status: StatusLine) -> None:
        self._look, self._session, self._aside, self._status = look, session, aside, status
        self._cards: tuple[Cases, Cases] | None = None

    def refresh(self) -> None:
        model = self._session.model
        case = model.coach.case if model.coach else None
        is_wanted = self._session.store.preferences.last_rows and model.can_chase
        shows_all = is_wanted or (self._look.wide and model.coach is not None)
        # Beside a finished picture, the win card needs the room.
        shows_all &= not (self._look.wide and model.game.won and model.game.board.lit > 0)
        shows_one = case is not None and not shows_all
        if self._cards or shows_all or shows_one:
            self._cards = self._cards or self._make_cards()
            for card, shows in zip(self._cards, (shows_all, shows_one), strict=True):
                card.setVisible(shows)
                if shows:
                    card.display(model.game.start.rules, case)

    def _make_cards(self) -> tuple["Cases", "Cases"]:
        from lightsout_qt.ui.board.cases import Cases

        every, one = Cases(self._look), Cases(self._look, only_framed=True)
        self._aside.addWidget(every)
        self._status.row.insertWidget(0, one)
        return every, one
