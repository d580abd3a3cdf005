"""What a picture leaves open, put as questions that flags answer."""

from textwrap import fill

from lightsout_qt.cli.drawing import board_panels, draw
from lightsout_qt.cli.terminal import TEXT_WIDTH, Terminal
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.picture.reading import PictureReading, Question

HOW_TO_PLACE = (
    "--corners X,Y,X,Y,X,Y,X,Y (the board's outer corners in pixels, clockwise from the top left) "
    "and --size ROWSxCOLUMNS."
)

_DOUBTS = {
    Question.POOR_FIT: "The picture fits this board poorly.",
    Question.ODD_HEXAGON: "This is not a regular hexagon, so it may be a grid seen at a slant.",
    Question.CUT_OFF: "The board may go on beyond the edge of the picture.",
    Question.SEVERAL_BOARDS: "The picture seems to hold more than one board.",
}
"""The doubts about a whole picture. Corners and a size answer each of them."""


def ask_what_is_open(found: PictureReading, errors: Terminal) -> None:
    """If a question is open, draws the board and raises `InputError` with the flags to add."""
    states = found.board.rules.states
    sentences = []
    flags = []
    doubts = [doubt for question, doubt in _DOUBTS.items() if question in found.questions]
    if doubts:
        sentences.append(f"{' '.join(doubts)} For another board, give {HOW_TO_PLACE}")
        flags += _placing_flags(found)
    if Question.STATES in found.questions:
        sentences.append(
            "The picture may not show every state. Say how many there are with --states."
        )
        flags.append(f"--states {states}")
    if Question.ORDER in found.questions:
        sentences.append(
            "A picture cannot tell the order of its colours. List them with --order, starting "
            "from off, in the order that presses go through them."
        )
        flags.append(f'--order="{",".join(_state_names(found))}"')
    if not flags:
        return
    _, lights = board_panels(errors, found.board, found.appearance)[0]
    draw(errors, [("Read as", lights)], found.board.rules, found.appearance)
    lines = [fill(sentence, TEXT_WIDTH, break_on_hyphens=False) for sentence in sentences]
    lines += ["To accept the board as it was read, add:", f"  {' '.join(flags)}"]
    raise InputError("{text}", text="\n".join(lines))


def _state_names(found: PictureReading) -> list[str]:
    """The colours on show, or the numbers of the drawing if two states share a colour."""
    states = range(found.board.rules.states)
    colours = list(filter(None, map(found.colour, states)))
    return colours if len(set(colours)) == len(colours) else list(map(str, states))


def _placing_flags(found: PictureReading) -> list[str]:
    """The flags that lead to the same lights again."""
    rules = found.board.rules
    numbers = ",".join(f"{round(x)},{round(y)}" for x, y in found.corners)
    # Without the equals sign, a negative number would be taken for a flag.
    return [f"--corners={numbers}", f"--size {rules.rows}x{rules.columns}"]
