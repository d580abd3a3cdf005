import shlex

import pytest

from lightsout_qt.cli import main


@pytest.fixture
def run(capsys):
    """Runs a command line, and gives its exit code, output and errors."""
    return lambda line: (main(shlex.split(line)), *capsys.readouterr())
