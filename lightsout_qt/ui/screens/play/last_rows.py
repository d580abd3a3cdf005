"""Decides when the card of last rows shows. It is made only when first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLabel

from lightsout_qt.core.teaching.chasing import Case
from lightsout_qt.ui.parts.labels import StatusLine
from lightsout_qt.ui.parts.widgets import label
from lightsout_qt.ui.screens.screen import BoardScreen
from lightsout_qt.ui.text.advice import always_framed, case_in_words

if TYPE_CHECKING:
    from lightsout_qt.ui.screens.card_holder import CardHolder

_CASE_WIDTH = 5.0  # In text heights.


class LastRows:
    """A narrow window has no room to spare, so there the coach shows only the case at hand."""

    def __init__(self, screen: BoardScreen, status: StatusLine) -> None:
        self._screen, self._status = screen, status
        self._holder: CardHolder | None = None
        self._case: QLabel | None = None

    def refresh(self) -> None:
        session, wide = self._screen.session, self._screen.look.wide
        model, rules = session.model, session.model.game.start.rules
        # The card alone is no help, so only the coach may point at a case.
        cases = model.coach.cases if model.coach else ()
        is_wanted = session.store.preferences.last_rows and model.can_chase
        shows_all = is_wanted or (wide and model.coach is not None)
        # Beside a finished picture, the win card needs the room.
        if shows_all and not (wide and model.game.won and model.game.board.lit):
            self._show_card(cases)
        elif self._holder:
            self._holder.card.hide()
        if cases and not shows_all and always_framed(rules):
            self._show_case(cases[0])
        elif self._case:
            self._case.hide()

    def _show_card(self, framed: tuple[Case, ...]) -> None:
        from lightsout_qt.ui.screens.card_holder import CardHolder

        self._holder = self._holder or CardHolder(self._screen)
        self._holder.display(self._screen.session.model.game.start.rules, framed)

    def _show_case(self, case: Case) -> None:
        from lightsout_qt.ui.board.cases import case_picture

        look, rules = self._screen.look, self._screen.session.model.game.start.rules
        if not self._case:
            self._case = label(wrap=False)
            self._status.row.insertWidget(0, self._case)
        pitch = min(look.em(1.2), round(look.em(_CASE_WIDTH) / rules.columns))
        ratio = self._screen.devicePixelRatioF()
        self._case.setPixmap(case_picture(rules, case, look.theme, pitch, ratio, framed=True))
        self._case.setAccessibleName(case_in_words(rules, case))
        self._case.show()
