from pathlib import Path
from zipfile import ZipFile

import pytest

from bundle.pruning import belongs_to_linux, is_wanted
from macos.wheel_check import NEEDED, check_pruning
from tools import PackagingError

COCOA = "PySide6/Qt/plugins/platforms/libqcocoa.dylib"


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so",
        "PySide6/Qt/plugins/platformthemes/libqgtk3.so",
        "PySide6/Qt/plugins/platformthemes/libqxdgdesktopportal.so",
        "PySide6/Qt/plugins/imageformats/libqjpeg.so",
        "PySide6/Qt/plugins/imageformats/libqwebp.dylib",
        r"PySide6\plugins\imageformats\qgif.dll",
        "PySide6/Qt/lib/libQt6DBus.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/QtWidgets.abi3.so",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\Qt6Svg.dll",
        r"PySide6\translations\qtbase_pt_BR.qm",
        "VCRUNTIME140.dll",
        COCOA,
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "QtGui",
        "lightsout_qt/_resources/translations/lightsout_uk.qm",
    ],
)
def test_what_the_game_needs_is_kept(path: str) -> None:
    assert is_wanted(path)


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/translations/qtbase_ar.qm",
        "lightsout_qt/_resources/translations/uk.ts",
        "libQt6Network.so.6",
        r"PySide6\Qt6Quick.dll",
        r"PySide6\opengl32sw.dll",
        "ucrtbase.dll",
        "icuuc78.dll",
        "API-MS-WIN-crt-math-l1-1-0.dll",
        "PySide6/Qt/lib/QtPdf.framework/Versions/Current",
        "QtPdf",
    ],
)
def test_the_rest_is_dropped(path: str) -> None:
    assert not is_wanted(path)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("/lib/x86_64-linux-gnu/libfontconfig.so.1", True),
        ("/usr/lib64/libstdc++.so.6", True),
        ("/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", False),
        ("/usr/lib/python3.11/lib-dynload/_json.cpython-311-x86_64-linux-gnu.so", False),
        ("/opt/env/lib/python3.11/site-packages/PySide6/Qt/lib/libQt6Core.so.6", False),
    ],
)
def test_system_libraries_stay_behind_but_python_comes(source: str, expected: bool) -> None:
    assert belongs_to_linux(source) is expected


def mac_wheel(folder: Path, cocoa_links_to: str) -> Path:
    framework = f"{cocoa_links_to}.framework/Versions/A/{cocoa_links_to}"
    with ZipFile(folder / "qt.whl", "w") as wheel:
        for name in (*NEEDED, f"PySide6/Qt/lib/{framework}"):
            wheel.writestr(name, f"@rpath/{framework}\0" if name == COCOA else "")
    return folder / "qt.whl"


def test_the_wheel_check_notices_a_pruned_framework_that_cocoa_needs(tmp_path: Path) -> None:
    check_pruning(mac_wheel(tmp_path, cocoa_links_to="QtGui"))
    with pytest.raises(PackagingError, match="QtOpenGL"):
        check_pruning(mac_wheel(tmp_path, cocoa_links_to="QtOpenGL"))
