"""The list of games, and a board to try their rules on."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from lightsout_qt.board.board_view import BoardView
from lightsout_qt.core.puzzle.presets import CLASSIC, game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.screens.play.custom_form import CustomForm
from lightsout_qt.screens.play.game_list import GameList, sample
from lightsout_qt.screens.screen import BoardScreen, ScreenContext
from lightsout_qt.widgets.basics import TitleBar, announce, button
from lightsout_qt.widgets.i18n import tr
from lightsout_qt.widgets.labels import FittedLabel

_FIRST_CUSTOM = Rules(7, 7)
_ROOMY = 40  # In text heights. A lower window cannot hold the form, the board and the advice.


class ChooserScreen(BoardScreen):
    """The list takes the board's usual place, and shares it with the board in a narrow window."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.games = GameList(self.window_style)
        self.form = CustomForm()
        self.preview = BoardView(self.window_style, self)
        self._caption = FittedLabel("")
        self._play_button = button(tr("Play"), self._play, "primary")
        self._header = TitleBar(tr("Back"), context.back, tr("Other games"))
        self.body.addWidget(self.games, 3)
        self.bottom.addWidget(self.form)
        self.bottom.addWidget(self._caption)
        self.bottom.addWidget(self._play_button)

        self.form.show_rules(
            rules_for(self.session.store.remembered.custom_game or game_key(_FIRST_CUSTOM))
        )
        playing = self.session.model.game.start.rules
        self.games.select(playing if in_catalog(playing) else CLASSIC)
        if not self.games.choice.rules:
            self.form.show_rules(playing)
        self.games.selectionModel().currentChanged.connect(self._show_rules)
        self.games.chosen.connect(self._play)
        self.form.changed.connect(self._show_rules)
        self.preview.pressed.connect(self._try_press)
        self.window_style.changed.connect(self._fit)
        self._show_rules()

    def take_focus(self) -> None:
        self.games.setFocus()

    def _rules(self) -> Rules:
        return self.games.choice.rules or self.form.rules()

    def _show_rules(self) -> None:
        self.preview.display(sample(self._rules()))
        self._play_button.setEnabled(in_catalog(self._rules()))
        self._fit()
        if not self._play_button.isEnabled():
            announce(self, self._caption.text())

    def _fit(self) -> None:
        wide = self.window_style.wide
        is_custom = not self.games.choice.rules
        column = self.aside if wide else self.body
        if column.indexOf(self.preview) < 0:
            column.addWidget(self.preview, 2)
            (self.body if wide else self.top).insertWidget(0, self._header)
            self._set_tab_order()
        self.form.setVisible(is_custom)
        # In a narrow window the form takes the room of most entries.
        is_roomy = wide or self.height() > self.window_style.em(_ROOMY)
        entries = 2 if is_roomy else 1
        folded = entries * self.games.sizeHintForRow(self.games.current_row())
        self.games.setMaximumHeight(folded if is_custom and not wide else self.maximumHeight())
        self._caption.setFixedHeight(self.window_style.line_height * (3 if wide else 1 + is_custom))
        self._caption.setText(self._advice())
        # A short window has room beside the form for the board or for the advice.
        is_crowded = is_custom and not is_roomy
        can_play = self._play_button.isEnabled()
        self.preview.setVisible(can_play or not is_crowded)
        self._caption.setVisible(not (can_play and is_crowded))

    def _set_tab_order(self) -> None:
        stops = (self._header.back, self.games, *self.form.controls, self._play_button)
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)

    def _advice(self) -> str:
        if not self._play_button.isEnabled():
            return tr("These rules make no puzzle: no press leads away from the goal.")
        return tr("Press a light to try the rules.")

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
