"""Exit code 1 means that there is no solution, and nothing else may give it."""

import subprocess
import sys
from pathlib import Path

import pytest

from lightsout_qt import api

ROOT = Path(__file__).parents[2]
NEEDS_NUMPY = "/".join(["1" * 39] * 39)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (MemoryError(), "not enough memory"),
        (api.TimedOut("Too slow."), "Too slow. Raise --time-limit"),
        (ImportError("numpy"), "failed before it had an answer"),
    ],
)
def test_a_failure_has_its_own_exit_code(run, monkeypatch, error, message):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr("lightsout_qt.cli.solve.solve", fail)
    code, output, errors = run("solve 11/10")
    assert (code, output) == (3, "")
    assert message in errors


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this limit")
@pytest.mark.parametrize("megabytes", [60, 80, 100])
def test_too_little_memory_to_load_numpy(megabytes):
    limited = (
        f"import resource, sys; resource.setrlimit(resource.RLIMIT_AS, ({megabytes} << 20,) * 2); "
        "from lightsout_qt.cli import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", limited, "solve", NEEDS_NUMPY]
    result = subprocess.run(command, capture_output=True, cwd=ROOT)
    assert (result.returncode, result.stdout) == (3, b"")
    assert b"not enough memory" in result.stderr
