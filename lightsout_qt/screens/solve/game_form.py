"""The settings of a known game: its size, where that varies."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.games import KnownGame, Variant
from lightsout_qt.core.puzzle.appearance import Style
from lightsout_qt.screens.solve.editor_model import EditorModel
from lightsout_qt.widgets.basics import named
from lightsout_qt.widgets.form_grid import FormGrid, row_title
from lightsout_qt.widgets.i18n import say, tr
from lightsout_qt.widgets.segments import Segments

_MOST_IN_THE_BAR = 4
"""More sizes than this would not fit on a line, and go in a drop-down list."""


class GameForm(QWidget):
    """A form for the size of a known game. It hides itself where there is only one."""

    def __init__(self, editor: EditorModel) -> None:
        super().__init__()
        self._editor = editor
        self._game: KnownGame | None = None
        self._sizes: list[Variant] = []
        self._bar_title = row_title()
        self._bar = Segments([""] * _MOST_IN_THE_BAR, tr("Size"))
        self._drop_down = named(QComboBox(), tr("Size"))
        self._drop_down.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Typed digits are for the board.
        self._form = FormGrid(self)
        self._form.add_row(self._bar, self._bar_title)
        self._form.add_row(self._drop_down, row_title(tr("Size")))
        self._bar.chosen.connect(self._choose_size)
        self._drop_down.activated.connect(self._choose_size)

    def display(self, state: EditorState, *, wanted: bool) -> None:
        game = state.game
        if not (game and wanted and len(game.variants) > 1):
            self.hide()
            return
        if game is not self._game:
            self._list_sizes(game)
        fits_the_bar = len(game.variants) <= _MOST_IN_THE_BAR
        chosen = self._sizes.index(state.variant)
        self._bar.show_choice(chosen if fits_the_bar else None)
        self._drop_down.setCurrentIndex(chosen)
        self._form.show_row(self._bar, fits_the_bar)
        self._form.show_row(self._drop_down, not fits_the_bar)
        self.show()

    def _list_sizes(self, game: KnownGame) -> None:
        self._game = game
        self._sizes = sorted(game.variants, key=lambda variant: variant.board.rules.size)
        self._drop_down.clear()
        self._drop_down.addItems([say(variant.label) for variant in self._sizes])
        has_plates = game.variants[0].appearance.style is Style.PINS
        self._bar_title.setText(tr("Plates") if has_plates else tr("Size"))
        self._bar.offer(range(len(game.variants)))
        for segment, variant in zip(self._bar.buttons, self._sizes, strict=False):
            name = say(variant.label)
            segment.setText(str(variant.board.rules.size) if has_plates else name)
            segment.setAccessibleName(name)

    def _choose_size(self, index: int) -> None:
        self._editor.edit(lambda state: state.with_variant(self._sizes[index]))
