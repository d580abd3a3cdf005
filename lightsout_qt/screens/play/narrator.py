"""What the play screen says about the game: its rule, its status line, and to a screen reader."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from lightsout_qt.board.board_model import DEAD_END, Aid
from lightsout_qt.board.thumbnails import board_picture
from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.mode import Remark
from lightsout_qt.core.puzzle.board import Board, cell_of, direction_of
from lightsout_qt.core.puzzle.presets import CLASSIC, game_key
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import Plan
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.core.teaching.hint import Hint, choose_hint
from lightsout_qt.screens.play.notes import Notes
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.widgets import icons
from lightsout_qt.widgets.advice import advice, always_framed, card_caption
from lightsout_qt.widgets.basics import label
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import paragraph, say, tr, tr_count
from lightsout_qt.widgets.names import backward_tip, cell_in_sentence, goal_sentence, preset_texts
from lightsout_qt.widgets.window_style import WindowStyle

_RULE = Message("A press flips a light and its neighbours. Switch them all off to win.")

Status = tuple[str, Command | None]


class PlayNarrator:
    """Chooses the sentence of the status line."""

    def __init__(self, context: ScreenContext, notes: Notes) -> None:
        self._notes = notes
        self._context = context
        self._session = context.session
        self._model = context.session.model

    def status(self) -> Status:
        """The most pressing thing that there is to say."""
        session = self._session
        game = self._model.game
        if session.paused:
            return tr("Paused. Come back to this window to go on."), None
        if self._model.aid is not Aid.NONE:
            return self._about_aid()
        if self._model.is_stuck:
            return say(DEAD_END), None
        if self._has_advice_on_marks(urgent=True):
            return say(self._notes.advice()), None
        if session.just_left:
            return tr("Undo brings back the game that you left."), None
        if session.guidance.offers_way_out(game):
            return self._way_out()
        if session.guidance.nudges(game) and not self._notes.is_open:
            nudge = tr_count(
                "This board can be done in %n press. Restart is free.",
                "This board can be done in %n presses. Restart is free.",
                game.minimum,
            )
            return nudge, Command("start_again", tr("Start again"), session.restart)
        if (remark := game.mode.remark(game, session.context)) and remark.sentences:
            if self._rule_needs_status_line and game.mode.is_practice:
                return say(_RULE), None
            return self._worded(remark)
        if invitation := session.guidance.invitation:
            return self._worded(invitation)
        if self._has_advice_on_marks(urgent=False):
            return say(self._notes.advice()), None
        if self._card_lacks_caption():
            return card_caption(game.start.rules), None
        progress = game.mode.progress_text(session.context.records)
        return self._rule_of_game() or (say(progress) if progress else ""), None

    @property
    def tells_rule(self) -> bool:
        """Whether the player is new, and the game is the classic one."""
        return self._session.guidance.explains_rule and self._model.game.start.rules == CLASSIC

    @property
    def hint(self) -> Hint | None:
        """The hint that is on show."""
        model = self._model
        if model.aid is not Aid.HINT or not model.plan:
            return None
        return choose_hint(model.game.board, model.game.presses, model.plan.moves)

    def lights(self) -> str:
        return tr_count("%n light is on.", "%n lights are on.", self._model.game.board.lit)

    def press(self, cell: int) -> str:
        where = self._name_of(cell)
        return f"{tr('Pressed {cell}.', cell=where)} {self.lights()}"

    def _has_advice_on_marks(self, *, urgent: bool) -> bool:
        """Marks that were made on purpose come before whatever else there is to say."""
        notes = self._notes
        game = self._model.game
        shows_marks = notes.is_open and not notes.shows_last_rows and not game.over
        return shows_marks and (bool(game.notes) or not urgent)

    def _card_lacks_caption(self) -> bool:
        """A narrow window leaves the usual card no room for one."""
        game = self._model.game
        is_shown = self._notes.shows_last_rows and not (
            self._context.window_style.wide or game.over
        )
        return (
            is_shown and always_framed(game.start.rules) and bool(card_for(game.start.rules).cases)
        )

    @property
    def _rule_needs_status_line(self) -> bool:
        """A short window has no room for the rule's card."""
        return self.tells_rule and self._context.window_style.short and not self._model.game.over

    def _name_of(self, cell: int) -> str:
        game = self._model.game
        return cell_in_sentence(game.start.rules, cell, game.mode.appearance)

    def _worded(self, remark: Remark) -> Status:
        link = remark.link
        offer = self._context.command_for(link) if link else None
        return paragraph(map(say, remark.sentences)), offer

    def _about_aid(self) -> Status:
        model = self._model
        plan = self._model.plan
        if coach := model.coach:
            # Under the board, the picture of a case leaves no room for more words.
            has_room = self._context.window_style.wide or not coach.cases
            prefix = [tr("Let’s go on from here.")] if coach.strayed and has_room else []
            text = paragraph([*prefix, advice(coach)])
            return text, Command("stop", tr("Stop"), partial(model.show_aid, Aid.NONE))
        if not plan:
            return "", None
        if model.aid is Aid.HINT:
            return self._about_hint(plan), None
        text = _to_go(plan)
        if plan.proven and not model.game.start.rules.ordered:
            text = tr_count("%n press to go.", "%n presses to go, in any order.", len(plan.moves))
        if model.playing_out:
            return text, Command("stop", tr("Stop"), model.stop_playing_out)
        return text, Command("play_it_out", tr("Play it out"), model.play_out)

    def _about_hint(self, plan: Plan) -> str:
        game = self._model.game
        hint = self.hint
        assert hint
        cell = self._name_of(cell_of(hint.move))
        is_back = direction_of(hint.move) < 0
        where = tr("Try {cell}, back.", cell=cell) if is_back else tr("Try {cell}.", cell=cell)
        to_go = _to_go(plan)
        if game.minimum < len(plan.moves) and plan.proven:
            to_go = tr(
                "{count} to go, or restart and do it in {minimum}.",
                count=len(plan.moves),
                minimum=game.minimum,
            )
        if hint.reason:
            where += ("\n" if self._context.window_style.wide else " ") + say(hint.reason)
        return f"{where}\n{to_go}"

    def _way_out(self) -> Status:
        model = self._model
        if model.can_coach:
            coach = Command("coach", tr("Coach"), partial(model.show_aid, Aid.COACH))
            if model.game.helped:
                return tr("Lost the thread? Restart is free, or the coach can guide you."), coach
            return tr("Lost the thread? Restart is free. The coach costs a star."), coach
        restart = Command("start_again", tr("Start again"), self._session.restart)
        return tr("Lost the thread? Restart is free."), restart

    def _rule_of_game(self) -> str:
        """The classic rule has a card of its own. Another is told until its game has a best."""
        game = self._model.game
        rules = game.start.rules
        has_best = game.mode.best(self._session.context.records)
        if self._rule_needs_status_line:
            return say(_RULE)
        if rules == CLASSIC or game.over or (game.presses and has_best):
            return ""
        preset = preset_texts().get(game_key(rules))
        rule = preset[1] if preset else goal_sentence(rules)
        return f"{rule} {backward_tip()}" if rules.two_way else rule


class RuleCard(QFrame):
    """The classic rule for a newcomer, with a picture of one press."""

    def __init__(self, window_style: WindowStyle) -> None:
        super().__init__()
        self.setObjectName("rule")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._window_style = window_style
        self._picture = label(wrap=False)
        self._sentence = label(say(_RULE))
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._layout.addWidget(self._picture)
        self._layout.addWidget(self._sentence, 1)
        window_style.changed.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        window_style = self._window_style
        direction = QBoxLayout.Direction
        margin, side = map(window_style.em, (0.8, 4.8) if window_style.tall_panel else (0.25, 2.6))
        self._layout.setDirection(
            direction.TopToBottom if window_style.tall_panel else direction.LeftToRight
        )
        self._layout.setContentsMargins(margin, margin, margin, margin)
        self._layout.setSpacing(margin)
        dark = Board(Rules(3, 3), (0,) * 9)
        gap = side // 2
        ratio = self.devicePixelRatioF()
        before = board_picture(dark.press(4), window_style.theme, side, ratio, rings=(4,))
        picture = icons.blank_pixmap(2 * side + gap, side, ratio)
        with QPainter(picture) as painter:
            painter.drawPixmap(0, 0, before)
            arrow = icons.icon_picture("arrow", window_style.theme.muted, gap, ratio)
            painter.drawPixmap(side, (side - gap) // 2, arrow)
            painter.drawPixmap(side + gap, 0, board_picture(dark, window_style.theme, side, ratio))
        self._picture.setPixmap(picture)


def _to_go(plan: Plan) -> str:
    count = len(plan.moves)
    if plan.proven:
        return tr_count("%n press to go.", "%n presses to go.", count)
    return tr_count("At most %n press to go.", "At most %n presses to go.", count)
