from dataclasses import replace

import pytest

from lightsout_qt.core.editor import settings
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC

BLANK = EditorState.of(Board(CLASSIC, CLASSIC.goal))


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        pytest.param(lambda board: settings.with_size(board, 4, 5), False, id="smaller"),
        pytest.param(lambda board: settings.with_size(board, 5, 6), False, id="larger"),
        pytest.param(lambda board: settings.with_kind(board, settings.Kind.HEX), False, id="kind"),
        pytest.param(lambda board: settings.with_hole_toggled(board, 12), False, id="hole"),
        pytest.param(
            lambda board: settings.with_option(board, settings.Option.WRAP, True), True, id="wrap"
        ),
        pytest.param(lambda board: settings.with_states(board, 3), True, id="states"),
    ],
)
def test_the_picture_stays_only_while_the_lamps_keep_their_places(change, is_kept):
    picture = object()
    assert replace(BLANK, picture=picture).changed(change).picture is (picture if is_kept else None)
