"""What the play screen says about the game, in its status line and to a screen reader."""

from functools import partial

from lightsout_qt.core.messages import Message
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.mode import Link, Remark
from lightsout_qt.core.puzzle.presets import CLASSIC, game_key
from lightsout_qt.core.solver import Plan
from lightsout_qt.play.model import Aid
from lightsout_qt.ui.parts.labels import Offer
from lightsout_qt.ui.screens.screen import Host
from lightsout_qt.ui.text.advice import advice
from lightsout_qt.ui.text.cells import cell_in_sentence
from lightsout_qt.ui.text.i18n import say, tr, tr_count
from lightsout_qt.ui.text.names import goal_sentence, preset_texts

Status = tuple[str, Offer | None]


class Narrator:
    def __init__(self, host: Host) -> None:
        self._host, self._session, self._model = host, host.session, host.session.model

    def status(self) -> Status:
        """The most pressing thing that there is to say."""
        session, game = self._session, self._model.game
        if session.paused:
            return tr("Paused. Come back to this window to go on."), None
        if self._model.aid is not Aid.NONE:
            return self._about_aid()
        if session.just_left:
            return tr("Undo brings back the game that you left."), None
        if session.guidance.nudges(game):
            return self._nudge()
        if remark := game.mode.remark(game, session.context):
            return self._worded(remark)
        if game.won and session.store.preferences.dots and len(game.dots) < len(game.presses):
            offer = Offer(tr("Mark the dots"), session.restart_with_dots_as_marks)
            return tr("Only the dotted presses mattered. Try just those."), offer
        if invitation := session.guidance.invitation:
            return self._worded(invitation)
        return ("", None) if game.presses or game.over else self._introduction()

    def lights(self) -> str:
        return tr_count("%n light is on.", "%n lights are on.", self._model.game.board.lit)

    def press(self, cell: int) -> str:
        where = cell_in_sentence(self._model.game.board.rules, cell)
        return f"{tr('Pressed {cell}.', cell=where)} {self.lights()}"

    def _worded(self, remark: Remark) -> Status:
        link = remark.link
        offer = Offer(say(link.label), partial(self._host.follow, link)) if link else None
        return " ".join(map(say, remark.sentences)), offer

    def _about_aid(self) -> Status:
        model, plan = self._model, self._model.plan
        if coach := model.coach:
            prefix = tr("Let’s go on from here.") + " " if coach.strayed else ""
            return prefix + advice(coach), Offer(tr("Stop"), partial(model.show_aid, Aid.NONE))
        if not plan:
            return "", None
        if model.aid is Aid.HINT:
            where = cell_in_sentence(model.game.board.rules, plan.moves[0])
            return f"{tr('Try {cell}.', cell=where)}\n{_to_go(plan)}", None
        text = _to_go(plan)
        if plan.proven:
            text = tr_count("%n press to go.", "%n presses to go, in any order.", len(plan.moves))
        if model.playing_out:
            return text, Offer(tr("Stop"), model.stop_playing_out)
        return text, Offer(tr("Play it out"), model.play_out)

    def _nudge(self) -> Status:
        if self._model.can_coach:
            coach = Offer(tr("Coach"), partial(self._model.show_aid, Aid.COACH))
            return tr("Lost the thread? Restart is free, or the coach can guide you."), coach
        return tr("Lost the thread? Restart is free."), Offer(
            tr("Start again"), self._session.restart
        )

    def _introduction(self) -> Status:
        rules, guidance = self._model.game.start.rules, self._session.guidance
        if rules != CLASSIC:
            preset = preset_texts().get(game_key(rules))
            return preset[1] if preset else goal_sentence(rules), None
        if guidance.offers_lessons:
            teach = partial(self._host.follow, Link(Message("Teach me"), Place.LEARN))
            return goal_sentence(rules), Offer(tr("Teach me"), teach)
        return goal_sentence(rules) if guidance.explains_goal else "", None


def _to_go(plan: Plan) -> str:
    count = len(plan.moves)
    if plan.proven:
        return tr_count("%n press to go.", "%n presses to go.", count)
    return tr_count("At most %n press to go.", "At most %n presses to go.", count)
