"""The list of games, and a board to try their rules on."""

from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.editor.settings import CUSTOM_GAME, Change
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.screens.play.game_list import GameList, sample
from lightsout_qt.screens.rules_form import RulesForm
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, announce, button, label
from lightsout_qt.widgets.i18n import tr

_FIRST_CUSTOM = Rules(7, 7)
_SMALLEST_PREVIEW = 9  # In text heights. The form beside it scrolls before it shrinks further.


class ChooserScreen(BoardScreen):
    """The screen on which a game is chosen, or a custom one is set up.

    The list takes the board's usual place, and shares it with the board in a narrow window.
    """

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.games = GameList(self.window_style)
        self.form = RulesForm(self.window_style, CUSTOM_GAME)
        self.preview = BoardView(self.window_style, self)
        self._caption = label()
        self._play_button = button(tr("Play"), self._play, "primary")
        self._header = TitleBar(tr("Back"), context.back, tr("Other games"))
        self.top.addWidget(self._header)  # Tab follows the order in which widgets are added.
        self.body.addWidget(self.games, 3)
        self.aside.addWidget(self.form)
        self.bottom.addWidget(self._caption)
        self.bottom.addWidget(self._play_button)

        remembered = self.session.store.remembered.custom_game
        self._custom = rules_for(remembered) if remembered else _FIRST_CUSTOM
        playing = self.session.model.game.start.rules
        self.games.select(playing if in_catalog(playing) else CLASSIC)
        if entry := self.session.model.game.mode.entry:
            self.games.select_mode(entry)
        elif not self.games.choice.rules:
            self._custom = playing
        self.games.selectionModel().currentChanged.connect(self._show_rules)
        self.games.chosen.connect(self._play)
        self.form.changed.connect(self._change_custom)
        self.preview.pressed.connect(self._try_press)
        self.window_style.changed.connect(self._arrange)
        self._arrange()
        self._show_rules()

    def take_focus(self) -> None:
        self.games.setFocus()

    def _rules(self) -> Rules:
        return self.games.choice.rules or self._custom

    def _change_custom(self, change: Change) -> None:
        self._custom = change(Board(self._custom, self._custom.goal)).rules
        self._show_rules()

    def _show_rules(self) -> None:
        rules = self._rules()
        self.preview.display(sample(rules))
        if self.games.choice.rules is None:
            self.form.display(rules)
        self.form.setVisible(self.games.choice.rules is None)
        self._fold_list()
        self._play_button.setEnabled(in_catalog(rules))
        if in_catalog(rules):
            self._caption.setText(tr("Press a light to try the rules."))
        else:
            problem = tr(
                "These rules make no puzzle, since the board stays solved whatever you press."
            )
            self._caption.setText(problem)
            announce(self, problem)

    def _arrange(self) -> None:
        if self.window_style.wide:
            self.body.insertWidget(0, self._header)
            self.aside.insertWidget(0, self.preview, 1)
            self.preview.setMinimumHeight(self.window_style.em(_SMALLEST_PREVIEW))
        else:
            self.top.insertWidget(0, self._header)
            self.body.addWidget(self.preview, 2)
            self.preview.setMinimumHeight(0)
        self._fold_list()

    def _fold_list(self) -> None:
        """Leaves only Custom of the list while its form needs the room, in a narrow window."""
        is_folded = self.games.choice.rules is None and not self.window_style.wide
        one_row = self.games.sizeHintForRow(self.games.current_row())
        self.games.setMaximumHeight(one_row if is_folded else self.maximumHeight())
        self.body_box.setMinimumHeight(one_row + self.preview.minimumHeight() + self.body.spacing())

    def _try_press(self, cell: int) -> None:
        assert self.preview.board
        board = self.preview.board.press(cell)
        is_stuck = board.rules.ordered and not board.allowed_moves()
        self.preview.display(sample(board.rules) if is_stuck else board)

    def _play(self) -> None:
        choice = self.games.choice
        rules = self._rules()
        if not in_catalog(rules):
            return
        if not choice.rules:
            self.session.store.remember(custom_game=game_key(rules))
        self.context.back()
        if choice.start:
            self.session.play_fresh(choice.start)
        else:
            self.session.resume_or_deal(rules)
