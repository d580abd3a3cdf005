import doctest
import re
from pathlib import Path

import pytest

from lightsout_qt import api

PAGE = (Path(__file__).parents[1] / "docs" / "python-api.md").read_text(encoding="utf-8")


def test_the_documented_examples_run() -> None:
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, "python-api.md", None, 0)
    )
    assert result.attempted > 10
    assert result.failed == 0


def test_every_public_name_is_documented() -> None:
    assert [name for name in api.__all__ if f"`{name}" not in PAGE] == []


def test_requests_that_disagree_are_refused() -> None:
    with pytest.raises(api.InputError, match="not both"):
        api.deal(level=api.Level.EASY, minimum=4)
    with pytest.raises(api.InputError, match="2×2, but the rules are for 5×5"):
        api.read("10/01", api.PRESETS["classic"])
