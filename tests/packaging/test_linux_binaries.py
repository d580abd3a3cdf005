"""What packages require is read from real binaries: here, some of Qt's own."""

import shutil
import sys
from pathlib import Path

import PySide6
import pytest

from linux import binaries, rpm
from tools import PackagingError

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("objdump"), reason="It reads Linux binaries."
)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder, qt = tmp_path_factory.mktemp("bundle"), Path(PySide6.__path__[0], "Qt")
    for name in (
        "lib/libQt6Core.so.6",
        "lib/libQt6DBus.so.6",
        "plugins/platformthemes/libqgtk3.so",
    ):
        shutil.copy(qt / name, folder)
    return folder


def test_the_rpm_asks_for_what_is_neither_bundled_nor_optional(bundle):
    required = rpm.requirements(bundle)
    assert {"libdbus-1.so.3()(64bit)", "libdbus-1.so.3(LIBDBUS_1_3)(64bit)"} <= set(required)
    assert [name for name in required if "Qt6" in name or "gtk" in name] == []


def test_a_release_that_needs_too_new_a_glibc_is_refused(bundle, monkeypatch):
    binaries.check_glibc(bundle, strict=True)
    monkeypatch.setattr(binaries, "OLDEST_GLIBC", (2, 17))
    with pytest.raises(PackagingError, match=r"needs glibc 2\.\d\d, and a release only 2\.17"):
        binaries.check_glibc(bundle, strict=True)
