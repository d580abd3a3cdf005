"""The wheels that a bundle is made from, at the versions in constraints.txt."""

import re
import sys
import tomllib
from pathlib import Path

from product import ROOT
from tools import cached, run

CONSTRAINTS = ROOT / "constraints.txt"
RELEASE_PYTHON = "3.11"
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


def requirements(platform: str | None) -> list[str]:
    """What to ask pip for. `platform` is a wheel tag, or None for this machine.

    pip judges markers by the machine that it runs on, so their outcome is spelled out here.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = [re.split(r"[^\w-]", line)[0] for line in project["dependencies"]] + ["pyinstaller"]
    if platform == "win_amd64":
        names += ["pefile", "pywin32-ctypes"]
    elif platform and platform.startswith("macosx"):
        names.append("macholib")
        if platform.endswith("x86_64"):
            names.remove("miniaudio")
    return names


def pip_options(platform: str | None, python_version: str) -> list[str]:
    foreign = ["--platform", platform, "--python-version", python_version] if platform else []
    return ["--only-binary", ":all:", *foreign]


def pip(*arguments: str | Path) -> None:
    """Run a pip of our own, since the system's Python may have none."""
    run(_pip_environment(), "-m", "pip", *arguments)


def download(platform: str | None, python_version: str = THIS_PYTHON) -> list[Path]:
    options = [*pip_options(platform, python_version), *requirements(platform)]
    folder = cached(
        f"wheels-{platform or sys.platform}",
        (options, python_version, CONSTRAINTS.read_text(encoding="utf-8")),
        lambda folder: pip("download", "--dest", folder, "--constraint", CONSTRAINTS, *options),
    )
    return sorted(folder.glob("*.whl"))


def venv_python(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _pip_environment() -> Path:
    recipe = (sys.base_prefix, sys.version)
    return venv_python(cached("pip", recipe, lambda to: run(sys.executable, "-m", "venv", to)))
