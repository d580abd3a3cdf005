"""Build the installers into dist/, and verify them. `python3 dev.py package` runs this."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

# dev.py, one folder up, knows how to install system packages.
sys.path.append(str(Path(__file__).resolve().parent.parent))

import linux.package
import macos.package
import macos.wheel_check
import windows.package
import workflow_check
from tools import PackagingError

THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="dev.py package", description="Build the installers into dist/, and verify them."
    )
    parser.add_argument(
        "target",
        nargs="?",
        default=THIS_SYSTEM,
        choices=["linux", "windows", "macos", "check"],
        help="the system to build for (default: this one); "
        "'check' builds nothing, and checks the macOS wheels and the GitHub workflow",
    )
    parser.add_argument(
        "--quick",
        action="store_true",
        help="linux only: build just the .deb, and self-test its contents without installing it",
    )
    options = parser.parse_args(arguments)
    if options.quick and options.target != "linux":
        parser.error("--quick is for linux only")
    return options


def build(target: str, quick: bool) -> list[Path]:
    if target == "linux":
        return linux.package.build(quick)
    if target == "windows":
        return windows.package.build()
    if target == "macos":
        return macos.package.build()
    macos.wheel_check.check()
    workflow_check.check()
    return []


def main(arguments: list[str]) -> int:
    options = parse_arguments(arguments)
    start = time.monotonic()
    try:
        packages = build(options.target, options.quick)
    except (PackagingError, subprocess.SubprocessError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Done in {time.monotonic() - start:.0f} s.")
    for package in packages:
        print(f"  dist/{package.name}  {package.stat().st_size / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
