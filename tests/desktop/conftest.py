"""A desktop of the tests' own: an X server, a session bus, and the real game running on them."""

import ast
import os
import select
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from displays import x11_display

# It can start no service, so nothing of this machine's own desktop answers on it.
BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class Program:
    """Answers each line with a line."""

    def __init__(self, process):
        self.process = process

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)
        return self.read()

    def read(self):
        assert select.select([self.process.stdout], [], [], 60)[0], "no answer came"
        return self.process.stdout.readline().strip()

    def value(self, expression):
        return ast.literal_eval(self.tell(expression))

    def expect(self, expression, wanted):
        deadline = time.monotonic() + 30
        while (found := self.value(expression)) != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        assert found == wanted


class Desktop:
    def __init__(self, stack, folder):
        self._stack, self.folder = stack, folder
        self.variables = {
            **{name: os.environ[name] for name in ("PATH", "LANGUAGE")},
            **dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder)),
            "DISPLAY": stack.enter_context(x11_display()),
            "LC_ALL": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
        }
        (folder / "bus.conf").write_text(BUS)
        bus = self.start("dbus-daemon", "--print-address", "--config-file", folder / "bus.conf")
        self.variables["DBUS_SESSION_BUS_ADDRESS"] = bus.read()

    def run(self, *command):
        subprocess.run(command, env=self.variables, check=True, timeout=60)

    def start(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        process = self._stack.enter_context(subprocess.Popen(command, env=self.variables, **pipes))
        self._stack.callback(process.terminate)
        return Program(process)

    def start_portal(self):
        return self.start("/usr/bin/python3", Path(__file__).with_name("portal.py"))

    def start_game(self, *options):
        game = self.start(sys.executable, "-m", "tests.desktop.probe", *options)
        game.expect("window.windowHandle().isExposed()", True)
        self.run("xdotool", "windowfocus", str(game.value("window.winId()")))
        game.expect("window.isActiveWindow()", True)
        return game


@pytest.fixture
def desktop(tmp_path):
    if not shutil.which("apt-get"):
        pytest.skip("It needs Debian's X11 and D-Bus tools.")
    with ExitStack() as stack:
        yield Desktop(stack, tmp_path)
