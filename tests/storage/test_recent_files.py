from lightsout_qt.storage.recent_files import note_recent, recent_files
from lightsout_qt.storage.store import Store


def test_the_latest_eight_are_kept_each_once_with_their_case_and_spaces(qapp, settings, tmp_path):
    paths = [tmp_path / f"My  Puzzle #{number}" for number in range(10)]
    file = Store(settings).file
    for path in (*paths, paths[5]):
        note_recent(file, str(path))
    file.sync()
    assert recent_files(Store(settings).file) == [paths[i] for i in (5, 9, 8, 7, 6, 4, 3, 2)]
