import pytest

from lightsout_qt.core.modes.chapters import Journey
from lightsout_qt.session.context import chapter_files
from scripts.journey import stamped

STORY = "# Chapter: Title\n# Introduction: Hello.\n# Ending: Goodbye.\n"
CHAPTER = f"{STORY}\n===\nname: Corner\n# Tip: Look left.\nlamps:\n# # .\n# . .\n. . .\n"


@pytest.mark.parametrize("path", chapter_files(), ids=lambda path: path.stem)
def test_the_stamps_are_current(path):
    text = path.read_text(encoding="utf-8")
    assert stamped(text) == text, "Run `python -m scripts.journey`."


def test_an_edited_drawing_gets_a_new_stamp():
    edited = stamped(stamped(CHAPTER).replace("# # .\n# . .\n. . .", "# # .\n# . #\n. # #"))
    (puzzle,) = Journey([("file", edited)]).puzzles
    assert (puzzle.board.rows(), puzzle.minimum) == (["110", "101", "011"], 2)
    assert (str(puzzle.name), str(puzzle.tip)) == ("Corner", "Look left.")
    assert edited.count("Code:") == 1


@pytest.mark.parametrize("lamps", ["1 0", "0 0"], ids=["unsolvable", "solved"])
def test_a_puzzle_with_nothing_to_find_is_refused_by_name(lamps):
    with pytest.raises(ValueError, match="Dud"):
        stamped(f"{CHAPTER}\n===\nname: Dud\nlamps: {lamps}\n")
