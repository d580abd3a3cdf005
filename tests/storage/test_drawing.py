import pytest

from lightsout_qt.core.editor.progress import SolutionProgress
from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.storage import drawing, validation
from lightsout_qt.storage.drawing import StoredDrawing
from lightsout_qt.storage.store import Store

PLAIN = EditorState(SolutionProgress(Board(CLASSIC, CLASSIC.goal)))


@pytest.fixture
def store(qapp, settings):
    return Store(settings)


@pytest.fixture(scope="module")
def large():
    rules = Rules(40, 40).wired({lamp: range(lamp % 7, 1600, 19) for lamp in range(1600)})
    return EditorState(SolutionProgress(Board(rules, rules.goal)))


def test_a_large_code_is_written_once_and_not_read_at_launch(store, settings, large, monkeypatch):
    stored = StoredDrawing(store)
    stored.save(large)
    monkeypatch.delattr(drawing, "encode")
    stored.save(clicked := large.clicked(3))
    store.file.sync()
    settings.write_text(settings.read_text() + "\n[by]\nhand=1\n")
    monkeypatch.delattr(validation, "decode")
    assert StoredDrawing(Store(settings)).load() == clicked


def test_of_two_windows_the_last_edit_is_kept_whole(store, settings, large):
    ours, other = StoredDrawing(store), Store(settings)
    ours.save(large)
    store.file.sync()
    StoredDrawing(other).save(PLAIN.clicked(0))
    other.file.sync()
    store.file.sync()
    ours.save(clicked := large.clicked(3))
    store.file.sync()
    assert StoredDrawing(Store(settings)).load() == clicked


@pytest.mark.parametrize(
    ("word", "junk"), [(0, "0"), (1, "saw"), (2, "99"), (3, "12"), (4, "x"), (5, "25"), (6, "1..")]
)
def test_junk_beside_the_code_loses_no_lamps(store, word, junk):
    StoredDrawing(store).save(desk := PLAIN.clicked(7))
    words = store.recall("desk").split()
    words[word] = junk
    store.remember("desk", " ".join(words))
    assert StoredDrawing(store).load() == desk
