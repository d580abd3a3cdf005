"""Exit code 1 means that there is no solution, and nothing else may give it."""

import sys

import pytest

from lightsout_qt import api


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (MemoryError(), "not enough memory"),
        (api.TimedOut("Too slow."), "Too slow. Raise --time-limit"),
        (ImportError("numpy"), "stopped the command before it had an answer"),
    ],
)
def test_a_failure_has_its_own_exit_code(run, monkeypatch, error, message):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr("lightsout_qt.cli.solve.solve", fail)
    code, output, errors = run("solve 11/10")
    assert (code, output) == (3, "")
    assert message in errors


@pytest.mark.parametrize("line", ["solve {0}", "solve 11/10 {0}", "solve 11/10 --game {0}"])
def test_no_command_in_a_name_reaches_the_terminal(run, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    name = "a\x1b[8m\x9b2J\rb"
    if sys.platform != "win32":  # There no folder can have such a name.
        (tmp_path / name).mkdir()
    code, output, errors = run(line.format(f"'{name}'"))
    assert (code, output) == (2, "")
    assert errors.replace("\n", "").isprintable()
