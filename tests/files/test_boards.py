import os
import sys
from pathlib import Path

import pytest

from lightsout_qt.core.formats.reader import MAX_BYTES
from lightsout_qt.core.messages import InputError
from lightsout_qt.files.boards import load_boards, read_file


def rows_of(argument: str) -> list[str]:
    (reading,) = load_boards(argument)
    return reading.board.rows()


def test_a_file_wins_over_rows_of_the_same_name(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    assert rows_of("101") == ["101"]
    Path("101").write_text("11\n00")
    assert rows_of("101") == ["11", "00"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [("../..", ["00", "00"]), ("x.x/x.x", ["101", "101"]), ("tf/ft", ["10", "01"])],
)
def test_rows_that_look_like_paths(text: str, rows: list[str]) -> None:
    assert rows_of(text) == rows


@pytest.mark.parametrize("name", ["board.txt", "1.txt", "boards/mine", "C:\\boards\\mine"])
def test_a_missing_file_is_not_called_a_bad_board(name: str) -> None:
    with pytest.raises(InputError, match="no file named"):
        load_boards(name)


def test_a_mistyped_code_is_not_called_a_missing_file() -> None:
    with pytest.raises(InputError, match="typing mistake"):
        load_boards("LO1C73HRW8QA")


def test_folders_and_large_files_are_refused(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="is a folder"):
        read_file(tmp_path)
    with pytest.raises(InputError, match="no file named"):
        read_file(tmp_path / "absent")
    (tmp_path / "large").write_bytes(b"0" * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="over 8 MB"):
        read_file(tmp_path / "large")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no device files")
def test_devices_are_refused() -> None:
    with pytest.raises(InputError, match="is a device"):
        read_file(os.devnull)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łatwa łamigłówka", "cp1250"),
        ("Первая головоломка", "cp1251"),
        ("Première énigme", "cp1252"),
        ("Işıkları söndür bulmacası", "cp1254"),
        ("はじめてのパズル", "cp932"),
        ("第一个关灯谜题", "gb18030"),
        ("첫 번째 퍼즐", "cp949"),
    ],
)
def test_the_windows_encodings_of_our_languages_are_read(tmp_path, name, encoding):
    (file := tmp_path / "board.txt").write_text(f"name: {name}\nlamps: 110/100/000", encoding)
    (reading,) = load_boards(str(file))
    assert (reading.name, reading.board.rows()) == (name, ["110", "100", "000"])
