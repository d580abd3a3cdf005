"""What the play screen says about the game, in its status line and to a screen reader."""

from functools import partial
from typing import NamedTuple

from lightsout_qt.board.board_model import DEAD_END, Aid
from lightsout_qt.board.marks import direction_in_words
from lightsout_qt.core.modes.mode import Remark
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.core.puzzle.board import cell_of, direction_of
from lightsout_qt.core.puzzle.presets import CLASSIC, game_key
from lightsout_qt.core.solver import Plan
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.core.teaching.hint import Hint, choose_hint
from lightsout_qt.screens.play.notes import Notes
from lightsout_qt.screens.play.rule_card import RULE
from lightsout_qt.screens.screen import ScreenContext
from lightsout_qt.widgets.advice import advice, always_framed, card_caption
from lightsout_qt.widgets.command import Command
from lightsout_qt.widgets.i18n import paragraph, say, tr, tr_count
from lightsout_qt.widgets.names import backward_tip, cell_in_sentence, goal_sentence, preset_texts


class Status(NamedTuple):
    """A sentence for the status line, and one thing to do about it."""

    text: str
    offer: Command | None = None


class PlayNarrator:
    """The chooser of the play screen's sentences."""

    def __init__(self, context: ScreenContext, notes: Notes) -> None:
        self._notes = notes
        self._context = context
        self._session = context.session
        self._model = context.session.model

    def status(self) -> Status:
        """The most pressing thing that there is to say."""
        return self._about_help() or self._about_trouble() or self._about_game()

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

    def _about_help(self) -> Status | None:
        """Why play stands still, or what the help and the notes that were asked for say."""
        if self._session.paused:
            return Status(tr("Paused. Come back to this window to go on."))
        if self._model.aid is not Aid.NONE:
            return self._about_aid()
        if self._model.is_stuck:
            return Status(say(DEAD_END))
        if self._shows_notes and self._model.game.notes:
            return Status(say(self._notes.advice()))
        return None

    def _about_trouble(self) -> Status | None:
        """A way back for a player who has slipped or seems lost."""
        session = self._session
        game = self._model.game
        if session.just_left:
            return Status(tr("Undo brings back the game that you left."))
        if session.guidance.has_strayed(game):
            text = tr("That took a wrong turn. Restart, and try another light.")
            return Status(text, self._restart())
        if game.presses and not game.over and self._notes.cases:
            return self._about_last_row()
        if session.guidance.offers_way_out(game):
            return self._way_out()
        if session.guidance.nudges(game) and not self._notes.is_in_use:
            nudge = tr_count(
                "This board can be done in %n press. Restart is free.",
                "This board can be done in %n presses. Restart is free.",
                game.minimum,
            )
            return Status(nudge, self._restart())
        return None

    def _about_last_row(self) -> Status:
        if self._notes.shows_last_rows:
            return Status(tr("Press the top row as in the framed picture, then chase down again."))
        offer = Command("last_rows", tr("Last rows"), self._notes.toggle_last_rows)
        text = tr("Only the last row is left. A small card shows what to press next.")
        return Status(text, offer)

    def _about_game(self) -> Status:
        """What there is to say while all goes well."""
        session = self._session
        game = self._model.game
        if self._tells_rule_itself and not self._shows_notes:
            return Status(say(RULE))
        remark = game.mode.remark(game, session.context)
        if remark and remark.sentences:
            return self._worded(remark)
        if invitation := session.guidance.invitation:
            return self._worded(invitation)
        if self._shows_notes:
            return Status(say(self._notes.advice()))
        if self._card_lacks_caption():
            return Status(card_caption(game.start.rules))
        if rule := self._rule_of_game():
            return Status(rule)
        progress = game.mode.progress_text(session.context.records)
        return Status(say(progress) if progress else "")

    @property
    def _tells_rule_itself(self) -> bool:
        """Whether the status line has the rule, since its card would leave the board no room."""
        return self.tells_rule and self._context.window_style.short and not self._model.game.over

    @property
    def _shows_notes(self) -> bool:
        notes = self._notes
        return notes.is_open and not notes.shows_last_rows and not self._model.game.over

    def _card_lacks_caption(self) -> bool:
        """Whether the usual card is on show in a narrow window, where it has no caption."""
        game = self._model.game
        if self._context.window_style.wide or game.over or not self._notes.shows_last_rows:
            return False
        return always_framed(game.start.rules) and bool(card_for(game.start.rules).cases)

    def _restart(self) -> Command:
        return Command("restart", tr("Restart"), self._session.restart)

    def _name_of(self, cell: int) -> str:
        game = self._model.game
        return cell_in_sentence(game.start.rules, cell, game.mode.appearance)

    def _worded(self, remark: Remark) -> Status:
        offer = self._context.command_for(remark.link) if remark.link else None
        return Status(paragraph(map(say, remark.sentences)), offer)

    def _about_aid(self) -> Status:
        model = self._model
        plan = model.plan
        if coach := model.coach:
            sentences = [advice(coach)]
            # Under the board, the picture of a case leaves no room for more words.
            has_room = self._context.window_style.wide or not coach.cases
            if coach.strayed and has_room:
                sentences.insert(0, tr("Let’s go on from here."))
            stop = Command("stop", tr("Stop"), partial(model.show_aid, Aid.NONE))
            return Status(paragraph(sentences), stop)
        if not plan:
            return Status("")
        if model.aid is Aid.HINT:
            return Status(self._about_hint(plan))
        text = _to_go(plan)
        if plan.proven and not model.game.start.rules.ordered:
            text = tr_count("%n press to go.", "%n presses to go, in any order.", len(plan.moves))
        if model.playing_out:
            return Status(text, Command("stop", tr("Stop"), model.stop_playing_out))
        return Status(text, Command("play_out", tr("Play it out"), model.play_out))

    def _about_hint(self, plan: Plan) -> str:
        game = self._model.game
        hint = self.hint
        assert hint
        cell = self._name_of(cell_of(hint.move))
        way = direction_of(hint.move)
        appearance = game.mode.appearance
        if game.start.rules.two_way and (way < 0 or appearance.style is Style.PINS):
            words = direction_in_words(game.start.rules, cell_of(hint.move), way, appearance)
            cell = f"{cell}, {words}"
        where = tr("Try {cell}.", cell=cell)
        to_go = _to_go(plan)
        if game.minimum < len(plan.moves) and plan.proven:
            to_go = tr(
                "Presses to go: {count}, or {minimum} if you restart.",
                count=len(plan.moves),
                minimum=game.minimum,
            )
        if hint.reason:
            separator = "\n" if self._context.window_style.wide else " "
            where += separator + say(hint.reason)
        return f"{where}\n{to_go}"

    def _way_out(self) -> Status:
        model = self._model
        if not model.can_coach:
            return Status(tr("Stuck? Restart is free."), self._restart())
        if not self._session.help_price:
            text = tr("Stuck? Restart is free, or the coach can guide you.")
        else:
            text = tr("Stuck? Restart is free. The coach costs a star.")
        return Status(
            text, Command("coach", tr("Coach"), partial(self._session.ask_for, Aid.COACH))
        )

    def _rule_of_game(self) -> str:
        """The rule of a game until it has a best. The classic one has a card for that."""
        game = self._model.game
        rules = game.start.rules
        has_best = game.mode.best(self._session.context.records)
        if game.over or (game.presses and has_best):
            return ""
        if rules == CLASSIC:
            return goal_sentence(rules) if game.mode.shows_goal else ""
        appearance = game.mode.appearance
        if rules.two_way and appearance.style is Style.PINS:
            return backward_tip(appearance)
        preset = preset_texts().get(game_key(rules))
        rule = preset[1] if preset else goal_sentence(rules)
        return f"{rule} {backward_tip(appearance)}" if rules.two_way else rule


def _to_go(plan: Plan) -> str:
    count = len(plan.moves)
    if plan.proven:
        return tr_count("%n press to go.", "%n presses to go.", count)
    return tr_count("At most %n press to go.", "At most %n presses to go.", count)
