import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
from PySide6.QtGui import QImage

from lightsout_qt import __version__
from lightsout_qt.app.troubleshooting import missing_library_advice
from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.presets import CLASSIC
from tests.reading import read_board

# Starts the real command, and reports on it in place of the event loop.
REPORT = """
import sys
from PySide6.QtWidgets import QApplication
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.app.launch import main

def report(application):
    application.processEvents()
    (window,) = [each for each in application.topLevelWidgets() if hasattr(each, "session")]
    print(encode(window.session.model.game.start), {"numpy", "miniaudio"} & set(sys.modules))
    return 0

QApplication.exec = report
sys.exit(main())
"""


def run(*arguments, start=("-m", "lightsout_qt"), **environment):
    variables = {name: value for name, value in (os.environ | environment).items() if value}
    command = [sys.executable, *start, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=variables, timeout=120)


def test_version_and_help():
    assert run("--version").stdout == f"lightsout-qt {__version__}\n"
    assert "--self-test" in run("--help").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--level", "nightmare"], "nightmare"),
        (["--seed", "x"], "--seed"),
        (["--screenshot", "a.png"], "--self-test"),
        (["11/10", "--level", "easy"], "BOARD"),
    ],
)
def test_bad_options_exit_with_2_and_the_cause(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, cause in result.stderr.splitlines()[-1]) == (2, True)


def test_level_and_seed_deal_the_same_board_without_numpy(settings):
    result = run("--level", "Hard", "--seed", 7, "--settings", settings, start=("-c", REPORT))
    assert result.stdout == f"{encode(deal_level(CLASSIC, Level.HARD, 7).board)} set()\n"


def test_pysides_import_hook_is_not_left_to_slow_every_import():
    script = "from lightsout_qt.app.launch import main; main(); print(__import__.__name__)"
    assert run("--self-test", start=("-c", script)).stdout == "Self-test passed.\n__import__\n"


def test_a_board_opens_from_the_command_line(settings):
    code = encode(deal_level(CLASSIC, Level.EXPERT, 1).board)
    assert run(code, "--settings", settings, start=("-c", REPORT)).stdout.startswith(code)


def test_rows_that_start_with_a_dash_are_a_board_and_not_a_flag(settings):
    code = encode(read_board("010/111/010").board)
    result = run("-x-/xxx/-x-", "--settings", settings, start=("-c", REPORT))
    assert result.stdout.startswith(code)


@pytest.mark.parametrize("language", ["en", "pt", "uk"])
def test_the_self_test_passes_and_leaves_the_players_settings_alone(tmp_path, language):
    picture = tmp_path / "won.png"
    options = ("--self-test", "--lang", language, "--screenshot", picture)
    result = run(*options, XDG_CONFIG_HOME=str(tmp_path))
    assert (result.returncode, result.stdout) == (0, "Self-test passed.\n")
    assert QImage(str(picture)).width() >= 320
    assert not (tmp_path / "lightsout-qt").exists()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("LevelMode.record = lambda mode, game, records: records", "the stored score is None"),
        ("known_games.known_games = tuple", "the known games did not load"),
        ("sys.modules['chardet'] = None", "chardet"),
    ],
)
@pytest.mark.thorough
def test_the_self_test_fails_when_a_part_is_broken(fault, cause):
    broken = (
        "import sys; from lightsout_qt.files import known_games;"
        "from lightsout_qt.app import launch;"
        f"from lightsout_qt.core.modes.level import LevelMode; {fault}; sys.exit(launch.main())"
    )
    result = run("--self-test", start=("-c", broken))
    assert (result.returncode, cause in result.stderr) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_no_display_gives_advice_in_place_of_an_abort(settings, tmp_path):
    nowhere = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "XDG_RUNTIME_DIR": str(tmp_path)}
    result = run("--settings", settings, QT_QPA_PLATFORM="", **nowhere)
    assert (result.returncode, "found no display" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    advice = missing_library_advice(f"{library}: cannot open shared object file: No such file")
    assert f"sudo apt install {package}\n" in advice


def test_with_no_stderr_a_missing_library_is_raised_for_the_windowed_build_to_show():
    script = (
        "import sys; from lightsout_qt.app.launch import main\n"
        "sys.stderr = sys.modules['PySide6'] = None\n"
        "try: main()\n"
        "except ImportError as error: print(error.name)"
    )
    assert run(start=("-c", script)).stdout == "PySide6\n"


# Each is slow to load, or brings much else with it. A package is named without its modules.
NOT_AT_LAUNCH = {
    *("api", "cli", "core.editor", "core.formats.reader", "core.games", "core.picture"),
    *("app.crash", "app.dialogs", "app.importer", "app.self_test", "app.sound"),
    *("core.solver.ordered", "core.teaching.lessons"),
    *("screens.learn", "screens.progress", "screens.review", "screens.solve"),
    *("screens.card_holder", "screens.pattern_bar", "screens.play.chooser_screen"),
    *("screens.play.result_panel", "storage.migrations", "storage.puzzles"),
    *("widgets.dialog", "widgets.item_list"),
}


def test_a_launch_loads_only_what_the_first_board_needs(settings):
    script = REPORT.replace("application.processEvents()", "print(*sys.modules)")
    modules = set(run("--settings", settings, start=("-c", script)).stdout.split())
    assert "lightsout_qt.screens.play.play_screen" in modules
    slow = {f"lightsout_qt.{name}" for name in NOT_AT_LAUNCH} | {"tomllib"}
    assert all(map(find_spec, slow))
    assert modules & slow == set()


@pytest.mark.skipif(sys.platform != "linux", reason="fcitx is for Linux")
@pytest.mark.parametrize(
    ("asked", "used"), [("fcitx", "ibus 1"), ("fcitx5", "ibus 1"), ("compose", "compose None")]
)
def test_fcitx_is_reached_through_the_ibus_plugin(asked, used):
    script = (
        "import os; from lightsout_qt.app.application import Application; Application(None);"
        "print(os.getenv('QT_IM_MODULE'), os.getenv('IBUS_USE_PORTAL'))"
    )
    variables = {
        "QT_IM_MODULE": asked,
        "IBUS_USE_PORTAL": "",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }
    assert run(start=("-c", script), **variables).stdout == f"{used}\n"
