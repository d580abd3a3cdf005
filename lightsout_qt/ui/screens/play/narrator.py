"""What the play screen says about the game: its title, its status line and the news of a win."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtGui import QAction

from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.daily import streak
from lightsout_qt.core.modes.game import Source
from lightsout_qt.core.puzzle.catalog import game_key
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.play.model import Aid
from lightsout_qt.play.session import Session
from lightsout_qt.ui.parts.status import Offer
from lightsout_qt.ui.text.advice import advice
from lightsout_qt.ui.text.i18n import tr, tr_count
from lightsout_qt.ui.text.names import (
    day_name,
    game_name,
    goal_sentence,
    level_name,
    preset_texts,
)


class Narrator:
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        self._session, self._model, self._actions = session, session.model, actions

    def status(self) -> tuple[str, Offer | None]:
        return self._about_game() if self._model.aid is Aid.NONE else self._about_aid()

    def title(self) -> str:
        game, number = self._model.game, self._session.journey_number
        if game.origin.source is Source.DAILY:
            return tr("Daily puzzle, {day}", day=day_name(date.fromisoformat(game.origin.name)))
        if game.origin.source is Source.JOURNEY:
            return tr("Puzzle {number}", number=number) if number else tr("Journey")
        if game.origin.source is Source.SHARED and game.start.rules == CLASSIC:
            return tr("Your board")
        return game_name(game.start.rules)

    def news(self) -> list[str]:
        origin, news = self._model.game.origin, []
        if self._session.is_new_best and origin.source is Source.LEVEL:
            news.append(tr("A new best for {level}.", level=level_name(Level(origin.name))))
        elif self._session.is_new_best and origin.source is Source.JOURNEY:
            news.append(tr("A new best for this puzzle."))
        if origin.source is Source.DAILY:
            news.append(self._streak())
        return news

    def _about_aid(self) -> tuple[str, Offer | None]:
        model, plan = self._model, self._model.plan
        if coach := model.coach:
            prefix = tr("Let’s go on from here.") + " " if coach.strayed else ""
            return prefix + advice(coach), Offer(tr("Stop"), lambda: model.show_aid(Aid.NONE))
        if not plan:
            return "", None
        if model.aid is Aid.HINT:
            row, column = model.game.board.rules.position(plan.presses[0])
            return tr("Try row {row}, column {column}.", row=row, column=column), None
        count = len(plan.presses)
        if plan.proven:
            text = tr_count("%n press to go.", "%n presses to go, in any order.", count)
        else:
            text = tr_count("At most %n press to go.", "At most %n presses to go.", count)
        if model.playing_out:
            return text, Offer(tr("Stop"), lambda: model.show_aid(Aid.SOLUTION))
        return text, Offer(tr("Play it out"), model.play_out)

    def _about_game(self) -> tuple[str, Offer | None]:
        game, store = self._model.game, self._session.store
        if self._session.just_left:
            return tr("Undo brings back the game that you left."), None
        is_daily = game.origin.source is Source.DAILY
        if game.presses:
            return tr("Come back tomorrow.") if is_daily and game.won else "", None
        if is_daily and store.best(game.start, game.origin):
            copy = Offer(tr("Copy result"), self._actions["copy_daily"].trigger)
            return f"{tr('You have solved this one.')} {self._streak()}", copy
        if game.start.rules != CLASSIC:
            preset = preset_texts().get(game_key(game.start.rules))
            return preset[1] if preset else goal_sentence(game.start.rules), None
        if not store.recall("lessons_offered"):
            return goal_sentence(CLASSIC), Offer(tr("Teach me"), self._actions["lessons"].trigger)
        if is_daily:
            return self._streak(), None
        return "" if store.recall("has_won") else goal_sentence(CLASSIC), None

    def _streak(self) -> str:
        days = streak(self._session.store.daily_scores(), date.today())
        if not days:
            return tr("Solve it to start a streak.")
        return tr_count("Streak: %n day.", "Streak: %n days.", days)
