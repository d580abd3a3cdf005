"""Lint the GitHub Actions workflow."""

from product import ROOT
from tools import announce, conda_forge, has_micromamba, prefer, run


def check(strict: bool) -> None:
    shortfall = "The workflow is not linted: that takes micromamba, to fetch actionlint."
    prefer(has_micromamba(), shortfall, strict=strict)
    if not has_micromamba():
        return
    programs = conda_forge("actionlint", "actionlint", "shellcheck") / "bin"
    announce("Linting the GitHub workflow")
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    run(programs / "actionlint", "-shellcheck", programs / "shellcheck", *workflows, cwd=ROOT)
