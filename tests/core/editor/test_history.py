from lightsout_qt.core.editor.history import History
from lightsout_qt.core.editor.state import EditorState, Tool
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC

BLANK = EditorState.of(Board(CLASSIC, CLASSIC.goal))


def lit(lamp):
    return BLANK.with_lamps(tuple(int(each == lamp) for each in range(CLASSIC.size)))


def test_a_new_edit_leaves_nothing_to_redo():
    history = History(BLANK).then(lit(0)).undo().then(other := lit(1))
    assert history.redo().now == other
    assert history.undo().now == BLANK


def test_taking_up_another_tool_is_no_step_to_undo_and_keeps_redo():
    history = History(BLANK).then(drawn := lit(0)).undo().then(BLANK.using(Tool.WIRE))
    assert history.undo().now.tool is Tool.WIRE
    assert history.redo().now == drawn
