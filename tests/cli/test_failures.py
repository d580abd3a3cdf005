"""Exit code 1 means that there is no solution, and nothing else may give it."""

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
