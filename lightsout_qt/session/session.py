"""Puts games on the board, and sees that each is timed, saved and scored as its mode says."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from lightsout_qt.board.board_model import Aid, BoardModel
from lightsout_qt.core.dealing.dealer import Deal
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.climb import ClimbMode
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.introduction import IntroductionMode
from lightsout_qt.core.modes.level import LevelMode
from lightsout_qt.core.modes.mode import Context, Ending, Game, Mode, Price
from lightsout_qt.core.modes.records import Records
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, game_key
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import Solution
from lightsout_qt.session.context import real_context
from lightsout_qt.session.guidance import Guidance
from lightsout_qt.session.help_record import HelpRecord
from lightsout_qt.session.saved_games import SavedGames
from lightsout_qt.session.stopwatch import Stopwatch
from lightsout_qt.storage.store import Store
from lightsout_qt.worker import BackgroundTask, fits_in_a_frame


class Session(QObject):
    """One window's play: the model, the clock, and what is kept of each game."""

    began = Signal()
    """Another game is on the board, or the same one from its start."""
    ended = Signal()
    """Sent once the result is stored, and `ending` is set."""
    unsolvable = Signal(object)
    """A board from outside cannot be played."""
    help_questioned = Signal(object, object)
    """A `Message` to which the player must say yes, and the `Aid` that waits for it."""

    def __init__(
        self,
        store: Store,
        level: Level | None = None,
        seed: int | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__()
        self.store = store
        self.context = context or real_context(store)
        self.search = BackgroundTask(self)
        self.clock = Stopwatch(self)
        self.ending: Ending | None = None
        self.briefing: Ending | None = None
        """What is on show while the game waits for `start`."""
        self.guidance = Guidance(store)
        self.just_left = False
        """Whether Undo leads back to the game that this one replaced."""
        self._saved = SavedGames(store)
        self._help = HelpRecord(store)
        self._seed = seed
        self._in_view = False
        self._last_saved: Game | None = None

        is_asked_for = level is not None or seed is not None
        resumed = None if is_asked_for else self._saved.last_played()
        # A stand-in until the first game begins, which for a large custom board takes a moment.
        self.model = BoardModel(resumed or self._stand_in(), self)
        self.model.changed.connect(self._save)
        self.model.revealed.connect(self._note_aid)
        self.model.pressed.connect(self.search.cancel)  # The player has gone on with this board.
        self.model.pressed.connect(self.guidance.note_press)
        self.model.pressed.connect(self._note_practice)
        self.model.won.connect(self._settle_win)
        self.clock.ran_out.connect(self._call_time)
        if is_asked_for:
            self.deal(CLASSIC, level or Level.EASY)
        elif resumed:
            self._begin(resumed)
        elif self.guidance.is_first_launch:
            self.play(IntroductionMode())
        else:
            self.resume_or_deal(store.bookmarks.last_rules)

    @property
    def can_go_back(self) -> bool:
        return self._saved.has_left_game

    @property
    def can_undo(self) -> bool:
        return self.model.can_undo or self.just_left

    @property
    def can_restart(self) -> bool:
        return not self.model.game.out_of_time

    @property
    def help_price(self) -> Price | None:
        """What help would cost now, if anything."""
        game = self.model.game
        if game.helped or not self.model.can_help:
            return None
        return game.mode.help_price(self.store.records)

    @property
    def shows_clock(self) -> bool:
        mode = self.model.game.mode
        return mode.seconds_allowed is not None or (mode.has_clock and self.store.preferences.clock)

    @property
    def paused(self) -> bool:
        """Whether the board must be hidden, since time against a limit is standing still."""
        game = self.model.game
        is_under_way = not (game.over or self.briefing)
        return game.mode.seconds_allowed is not None and is_under_way and not self._in_view

    def is_half_played(self, mode: Mode) -> bool:
        """Whether the puzzle has a saved game. It is cheap enough to ask of a whole page."""
        return self._saved.is_half_played(mode.slot)

    def play(self, mode: Mode) -> None:
        """Put the mode's puzzle on the board: its saved game if it resumes, or else a new deal."""
        self.model.stop_playing_out()
        self.store.refresh()  # Another window may have moved on.
        if not self.model.game.over and mode.gives_up(self._timed()):
            self._saved.finish(self.model.game)
            self.just_left = False
            self.model.amend(replace(self.model.game, given_up=True))
        mode = mode.up_to_date(self.store.records)
        if mode.goes_on_with(self.model.game):
            self.began.emit()
        elif mode.resumes and (saved := self._resumable(mode.slot)):
            self._begin(saved)
        else:
            self.search.start(
                mode.deal,
                lambda deal: self._begin_deal(mode, deal),
                instant=mode.deals_at_once or fits_in_a_frame(mode.rules),
            )

    def start(self) -> None:
        """Show the board and start the clock, in a game that has waited for that."""
        if self.briefing:
            self.briefing = None
            self._run_clock()
            self.began.emit()

    def play_fresh(self, mode_for_seed: Callable[[int], Mode]) -> None:
        """Play a mode with a new seed. After a seed from the command line, they count up."""
        if self._seed is None:
            seed = _fresh_seed()
        else:
            seed = self._seed
            self._seed += 1
        self.play(mode_for_seed(seed))

    def deal(self, rules: Rules, level: Level) -> None:
        self.play_fresh(lambda seed: LevelMode(rules, level, seed))

    def choose_level(self, level: Level) -> None:
        self.deal(self.model.game.start.rules, level)

    def resume_or_deal(self, rules: Rules) -> None:
        """Go on with a game that has levels, or deal one at the level last played."""
        if saved := self._resumable(game_key(rules)):
            self._begin(saved)
        else:
            self.deal(rules, self.store.bookmarks.last_level(rules))

    def return_to_play(self) -> None:
        """Leave a puzzle that belongs to another place for the game last chosen."""
        if self.model.game.mode.place is not Place.PLAY:
            self.resume_or_deal(self.store.bookmarks.last_rules)

    def restart(self) -> None:
        self._restart(self.model.game.notes)

    def restart_with_net_presses_as_notes(self) -> None:
        self._restart(self.model.game.net_presses)

    def try_again(self, won: Game) -> None:
        if won == self.model.game:
            self._restart(won.net_presses if self.store.preferences.notes else won.notes)
        else:  # An earlier board, such as a sprint's, can be played again only for practice.
            self.play(SharedMode(won.start))

    def ask_for(self, aid: Aid) -> None:
        """Show the help that the player wants, unless the mode has a question to put first."""
        game = self.model.game
        question = game.mode.help_question(self.store.records)
        if question and aid is not Aid.NONE and not game.helped:
            self.help_questioned.emit(question, aid)
        else:
            self.model.show_aid(aid)

    def undo(self) -> None:
        if self.just_left:
            self.go_back()
        else:
            self.model.undo()

    def go_back(self) -> None:
        """Return to the half-played game that another one last replaced."""
        if game := self._saved.take_left_game():
            self._begin(game, returning=True)

    def cancel_searches(self) -> None:
        self.search.cancel()
        if self.model.search.busy:
            self.model.show_aid(Aid.NONE)

    def reveal(self, board: Board) -> None:
        """Note that some of the solution of `board` has been shown outside its game."""
        self._help.note_solved(board)
        if not self.model.game.over:
            self.model.amend(self._help.judged(self.model.game))

    def was_revealed(self, board: Board) -> bool:
        return self._help.was_solved(board)

    def reveal_price(self, board: Board) -> Price | None:
        """What `reveal` would cost the game in play or today's daily, if anything."""
        today = DailyMode(self.context.today(), on_time=True)
        games = [self.model.game]
        if board.rules == today.rules and not today.best(self.store.records):
            deal = today.deal()
            games.append(Game.new(today, deal.board, deal.solution))
        for game in map(self._help.judged, games):
            if self._help.gives_away(board, game) and not (game.over or game.helped):
                return game.mode.help_price(self.store.records)
        return None

    def note_copied(self) -> None:
        """Note that the position has been copied, and so may be solved somewhere else."""
        self._help.note_copied(self.model.game)

    def watch(self, *, in_view: bool) -> None:
        """Follow whether the board is in view in the active window. Only then does time count."""
        if in_view == self._in_view:
            return
        self._in_view = in_view
        self._run_clock()
        if in_view:
            self._catch_up()
        elif not self.model.game.over:
            self._saved.save(self._timed(), pressed=False)

    def _stand_in(self) -> Game:
        mode = LevelMode(CLASSIC, self.store.bookmarks.last_level(CLASSIC), _fresh_seed())
        deal = mode.deal()
        return self._new_try(mode, deal)

    def _new_try(self, mode: Mode, deal: Deal) -> Game:
        return self._help.new_try(Game.new(mode, deal.board, deal.solution))

    def _resumable(self, slot: str | None) -> Game | None:
        game = self._timed()
        is_in_play = slot == game.mode.slot and not game.over
        if is_in_play and not self._saved.changed_elsewhere(slot):
            return game
        return self._stored(slot)

    def _stored(self, slot: str | None) -> Game | None:
        return self._saved.load(slot, self._timed())

    def _stored_of(self, slot: str | None, start: Board) -> Game | None:
        return self._stored(slot) if self._saved.holds(slot, start) else None

    def _timed(self) -> Game:
        """The game in play, with the time on the clock."""
        return replace(self.model.game, milliseconds=self.clock.milliseconds)

    def _begin_deal(self, mode: Mode, deal: Deal) -> None:
        if not deal.solution.solvable:
            self.unsolvable.emit(deal.board)
        elif (stored := self._stored_of(mode.slot, deal.board)) and stored.mode == mode:
            self._begin(stored.restart(), deal.solution)  # The same deal again is no fresh one.
        else:
            self._begin(self._new_try(mode, deal), deal.solution)

    def _begin(
        self, game: Game, solution: Solution | None = None, *, returning: bool = False
    ) -> None:
        self._put_away()
        self._make_way_for(game, returning=returning)
        self._put_on_board(self._help.judged(game), solution)
        self.began.emit()

    def _put_away(self) -> None:
        """Save the time played on the game that is going, and drop all that belonged to it."""
        self.search.cancel()
        if self._last_saved and not self.model.game.over:
            self._saved.save(self._timed(), pressed=False)
        self.ending = None
        self.guidance.invitation = None
        self._last_saved = None

    def _make_way_for(self, game: Game, *, returning: bool) -> None:
        """Free the slot. Undo leads back to a replaced game, even after several slips in a row."""
        replaces_play = self._saved.make_way(game)
        is_another_slip = self.just_left and game.mode.slot == self.model.game.mode.slot
        self.just_left = not returning and (replaces_play or is_another_slip)

    def _put_on_board(self, game: Game, solution: Solution | None) -> None:
        self._saved.bookmark(game)
        self.briefing = game.mode.briefing(game, self.store.records)
        self.clock.reset(game.milliseconds, game.mode.seconds_allowed)
        self.model.load(game, solution)
        self._run_clock()

    def _restart(self, notes: frozenset[int]) -> None:
        aid = self.model.aid
        self._begin(self._timed().restart().with_notes(notes))
        if aid in (Aid.SOLUTION, Aid.COACH):
            self.model.show_aid(aid)

    def _catch_up(self) -> None:
        """Take in what another window has played in this game's slot."""
        game = self.model.game
        if game.over or not self._saved.changed_elsewhere(game.mode.slot):
            return
        if stored := self._stored_of(game.mode.slot, game.start):
            self._last_saved = None  # Ours is out of date, and is not to be saved.
            self._begin(stored)
        else:
            self._saved.keep_aside(game)

    def _run_clock(self) -> None:
        self.clock.run(self._in_view and not (self.model.game.over or self.briefing))

    def _note_aid(self) -> None:
        self._help.note_hinted(self.model.game)
        self.model.amend(self.model.game.with_help())

    def _note_practice(self) -> None:
        """Count play on a copy of Climb's board as help, since that board has only one try."""
        game = self.model.game
        if isinstance(game.mode, SharedMode) and len(game.presses) == 1:
            climb = self._stored(ClimbMode().slot)
            if climb and self._help.gives_away(game.start, climb):
                self._help.note_hinted(climb)

    def _save(self) -> None:
        game = self.model.game
        before = self._last_saved
        if game == before:
            return
        self._last_saved = game
        pressed = before is not None and len(game.presses) > len(before.presses)
        self.just_left = self.just_left and not pressed
        self._track(game)
        if not game.over:
            self._saved.save(self._timed(), pressed=pressed)

    def _track(self, game: Game) -> None:
        """Let the mode record a change short of a win, which `_settle_win` records."""
        records = self.store.records
        if not game.won and game.mode.track(game, records) != records:
            self.store.record(partial(game.mode.track, game))
            self.store.progress_changed.emit()

    def _settle_win(self) -> None:
        """Record a win, and then show its result or go straight on to the mode's next puzzle."""
        self.store.refresh()  # Another window may have set a best.
        game = self._help.judged(self._timed())
        self._saved.finish(game)
        before = self.store.records
        next_mode = game.mode.auto_next(game, self.context)
        if not game.played_out:
            self.guidance.note_win(game)
            self.store.record(partial(game.mode.record, game))
        if next_mode:
            deal = next_mode.deal()
            fresh = self._new_try(next_mode, deal)
            self._begin(replace(fresh, milliseconds=game.milliseconds), deal.solution)
        else:
            # A finished picture or a mode's own word comes first. The invitation can wait.
            if not (game.played_out or game.board.lit or game.mode.remark(game, self.context)):
                self.guidance.invite()
            self._end(game, before)

    def _call_time(self) -> None:
        self._end(replace(self.model.game, out_of_time=True), self.store.records)

    def _end(self, game: Game, before: Records) -> None:
        self.store.save()
        self.ending = game.mode.ending(game, self.context, before)
        self.model.amend(game)
        self._run_clock()
        self.store.progress_changed.emit()
        self.ended.emit()


def _fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))
