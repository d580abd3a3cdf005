import pytest

from lightsout_qt.core.formats.dashed_rows import protect_dashed_rows


@pytest.mark.parametrize(
    "rows",
    ["-x-/xxx/-x-", "--x|x--", "-@-/@@@", "-●-/●●●", "-A/A-", "-x-", "--o", "-1-", "-#", "-*\n*-"],
)
def test_rows_are_kept_from_being_read_as_a_flag(rows):
    assert protect_dashed_rows(["solve", rows, "--json"]) == ["solve", f" {rows}", "--json"]


@pytest.mark.parametrize(
    "text",
    ["-", "-h", "-x", "--json", "--jsno", "--goal=-x/x-", "-platform", "-111", "-0.5", "1-/-1"],
)
def test_flags_and_numbers_are_left_alone(text):
    assert protect_dashed_rows([text]) == [text]


def test_what_follows_two_dashes_is_left_alone():
    assert protect_dashed_rows(["--", "-my/board"]) == ["--", "-my/board"]
