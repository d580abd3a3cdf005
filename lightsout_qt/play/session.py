"""Decides which game is on the board, and sees that every change to it is saved."""

import os
from dataclasses import replace
from datetime import date
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.modes.chapters import parse_journey
from lightsout_qt.core.modes.daily import daily_board
from lightsout_qt.core.modes.game import Game, Origin, Source
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.catalog import game_key, rules_for
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import Solution, solve
from lightsout_qt.play.model import Aid, BoardModel
from lightsout_qt.play.pace import fits_in_a_frame
from lightsout_qt.play.worker import Search
from lightsout_qt.resources import resource
from lightsout_qt.storage.store import LEFT_SLOT, Store, slot_for

JOURNEY = Origin(Source.JOURNEY)


class Session(QObject):
    began = Signal()
    """Another game is on the board, or the same one from its start."""
    won = Signal()
    """Sent once the win is stored."""
    unsolvable = Signal(object)
    """A board from outside cannot be played."""

    def __init__(self, store: Store, level: Level | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.store = store
        self.search = Search(self)
        self.is_new_best = False
        self.just_left = False
        """Whether Undo leads back to the game that this one replaced."""
        self.solution_seen: Board | None = None
        """A won puzzle whose solution the review has shown. Another try at it is helped."""
        self._left = store.saved_game(LEFT_SLOT)
        self._seed = seed
        self._saved: Game | None = None

        resumed = store.saved_game(store.recall("slot"))
        # The classic game also stands in for the moment that a large custom board takes to deal.
        self.model = BoardModel(resumed or store.saved_game("classic") or self._classic(), self)
        self.model.changed.connect(self._save)
        self.model.won.connect(self._record_win)
        if level or seed is not None:
            self.deal(CLASSIC, level or Level.EASY)
        elif not resumed:
            self.switch_to(rules_for(store.recall("game", "classic")))

    @cached_property
    def journey(self) -> tuple[Board, ...]:
        return parse_journey(resource("journey.txt").read_text(encoding="utf-8"))

    @property
    def journey_number(self) -> int | None:
        game = self.model.game
        in_journey = game.origin == JOURNEY and game.start in self.journey
        return self.journey.index(game.start) + 1 if in_journey else None

    @property
    def can_go_back(self) -> bool:
        return self._left is not None

    @property
    def can_undo(self) -> bool:
        return self.model.can_undo or self.just_left

    def deal(self, rules: Rules, level: Level) -> None:
        # With a seed, the boards after the first follow from it too.
        seed = _fresh_seed() if self._seed is None else self._seed
        self._seed = None if self._seed is None else seed + 1
        origin = Origin(Source.LEVEL, level)
        self.search.start(
            lambda cancelled: deal_level(rules, level, seed, cancelled=cancelled),
            lambda deal: self._begin(_new_game(deal.board, origin, deal.solution), deal.solution),
            instant=fits_in_a_frame(rules),
        )

    def choose_level(self, level: Level) -> None:
        game = self.model.game
        self.deal(game.start.rules if game.origin.source is Source.LEVEL else CLASSIC, level)

    def switch_to(self, rules: Rules) -> None:
        game = self.model.game
        if game.origin.source is Source.LEVEL and game.start.rules == rules and not game.won:
            self._begin(game)
        elif saved := self.store.saved_game(game_key(rules)):
            self._begin(saved)
        else:
            self.deal(rules, self.store.last_level(rules))

    def new_game(self) -> None:
        game, number = self.model.game, self.journey_number
        if game.origin.source is Source.LEVEL:
            self.deal(game.start.rules, Level(game.origin.name))
        elif number and number < len(self.journey):
            self.play_journey(self.journey[number])
        else:
            self.switch_to(CLASSIC)

    def play_journey(self, board: Board) -> None:
        self._resume_or_begin(board, JOURNEY, helped=False)

    def play_daily(self, day: date) -> None:
        board, origin = daily_board(day), Origin(Source.DAILY, day.isoformat())
        best = self.store.best(board, origin)
        self._resume_or_begin(board, origin, helped=bool(best and best.helped))

    def play_shared(self, board: Board, solution: Solution, *, helped: bool = False) -> None:
        if solution.solvable:
            game = _new_game(board, Origin(Source.SHARED), solution)
            self._begin(replace(game, helped=helped), solution)
        else:
            self.unsolvable.emit(board)

    def open_board(self, board: Board) -> None:
        self.search.start(
            lambda cancelled: solve(board, cancelled=cancelled),
            lambda solution: self.play_shared(board, solution),
            instant=fits_in_a_frame(board.rules),
        )

    def restart(self) -> None:
        aid = self.model.aid
        self._begin(self.model.game.restart())
        if aid in (Aid.SOLUTION, Aid.COACH):
            self.model.show_aid(aid)

    def undo(self) -> None:
        if self.just_left:
            self.go_back()
        else:
            self.model.undo()

    def go_back(self) -> None:
        if game := self._left:
            self._left = None
            self._begin(game, returning=True)

    def cancel_searches(self) -> None:
        self.search.cancel()
        if self.model.search.busy:
            self.model.show_aid(Aid.NONE)

    def _classic(self) -> Game:
        level = self.store.last_level(CLASSIC)
        dealt = deal_level(CLASSIC, level, _fresh_seed())
        return _new_game(dealt.board, Origin(Source.LEVEL, level), dealt.solution)

    def _resume_or_begin(self, board: Board, origin: Origin, *, helped: bool) -> None:
        saved = self.store.saved_game(slot_for(board, origin))
        self._begin(saved or replace(_new_game(board, origin, solve(board)), helped=helped))

    def _begin(
        self, game: Game, solution: Solution | None = None, *, returning: bool = False
    ) -> None:
        self.search.cancel()
        slot, current = slot_for(game.start, game.origin), self.model.game
        same_slot = slot == slot_for(current.start, current.origin)
        replaced = current if same_slot else self.store.saved_game(slot)
        for other in (replaced, self._left):
            if other and other.half_played and other.helped and other.start == game.start:
                game = game.with_help()
        if game.start == self.solution_seen:
            game = game.with_help()
        loses_play = bool(replaced and replaced != game and replaced.presses and not replaced.won)
        if loses_play:
            self._left = replaced
        self.just_left = not returning and (loses_play or (self.just_left and same_slot))
        self._saved = None
        self.model.load(game, solution)
        self.began.emit()

    def _save(self) -> None:
        game = self.model.game
        if game == self._saved:
            return
        if game.presses:
            self.just_left = False
            self.search.cancel()  # The player has gone on with this board.
        if game.helped and self._left and self._left.start == game.start:
            self._left = self._left.with_help()
        self._saved = game
        if not game.won:
            self.store.save_game(game, self._left)

    def _record_win(self) -> None:
        self.is_new_best = self.store.record_win(self.model.game)
        self.won.emit()


def _new_game(board: Board, origin: Origin, solution: Solution) -> Game:
    return Game(board, board, origin, len(solution.presses), solution.shortest)


def _fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))
