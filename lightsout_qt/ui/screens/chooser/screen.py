"""The list of games, the controls for a custom one, and a board to try the rules on."""

from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from lightsout_qt.core.puzzle.presets import CLASSIC, game_key, in_catalog, rules_for
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.ui.board.view import BoardView
from lightsout_qt.ui.parts.labels import FittedLabel
from lightsout_qt.ui.parts.widgets import Header, announce, button
from lightsout_qt.ui.screens.chooser.custom_form import CustomForm
from lightsout_qt.ui.screens.chooser.game_list import GameList, sample
from lightsout_qt.ui.screens.screen import BoardScreen, Host
from lightsout_qt.ui.text.i18n import tr

_FIRST_CUSTOM = Rules(7, 7)


class ChooserScreen(BoardScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.games, self.form = GameList(self.look), CustomForm()
        self.preview = BoardView(self.look, self)
        self._caption = FittedLabel()
        self._play_button = button(tr("Play"), self._play, "primary")
        self._header = Header(tr("Back"), host.back, tr("Other games"))
        self.top.addWidget(self._header)
        self.body.addWidget(self.preview)
        self.bottom.addWidget(self._caption)
        self.bottom.addWidget(self._play_button)

        self.form.show_rules(
            rules_for(self.session.store.recall("custom", game_key(_FIRST_CUSTOM)))
        )
        playing = self.session.model.game.start.rules
        self.games.choose(playing if in_catalog(playing) else CLASSIC)
        if not self.games.choice.rules:
            self.form.show_rules(playing)
        self.games.currentRowChanged.connect(self._show_rules)
        self.games.itemDoubleClicked.connect(self._play)
        self.on_enter(self.games, self._play)
        self.form.changed.connect(self._show_rules)
        self.preview.pressed.connect(self._try_press)
        self.look.changed.connect(self._fit)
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
        wide, is_custom = self.look.wide, not self.games.choice.rules
        column = self.aside if wide else self.top
        if column.indexOf(self.games) < 0:
            had_focus = self.focusWidget()
            column.addWidget(self.games, 1)
            column.addWidget(self.form)
            stops = (self._header.back, self.games, *self.form.controls, self._play_button)
            for first, second in pairwise(stops):
                QWidget.setTabOrder(first, second)
            if had_focus:
                had_focus.setFocus()
        self.form.setVisible(is_custom)
        tiles = self.games.height_as_tiles(folded=is_custom)
        self.games.setMinimumHeight(0 if wide else tiles)
        self.games.setMaximumHeight(self.maximumHeight() if wide else tiles)
        self._caption.setFixedHeight(self.look.em(4 if wide else 2.6))
        self._caption.setText(self._advice())
        self.arrange()
        QTimer.singleShot(0, self, self._show_current_row)

    def _advice(self) -> str:
        if not self._play_button.isEnabled():
            return tr("These rules make no puzzle: no press leads away from the goal.")
        invitation = tr("Press a light to try the rules.")
        if not self.games.choice.rules:
            return invitation
        return f"{self.games.choice.explanation} {invitation}"

    def _show_current_row(self) -> None:
        self.games.scrollToItem(self.games.currentItem())

    def _try_press(self, cell: int) -> None:
        assert self.preview.board
        self.preview.display(self.preview.board.press(cell))

    def _play(self) -> None:
        choice, rules = self.games.choice, self._rules()
        if not in_catalog(rules):
            return
        if not choice.rules:
            self.session.store.remember("custom", game_key(rules))
        self.host.back()
        if choice.start:
            self.session.play_fresh(choice.start)
        else:
            self.session.resume_or_deal(rules)
