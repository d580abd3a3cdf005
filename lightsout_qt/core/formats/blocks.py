"""From lines with roles to blocks, each with the rows of one board and what stands around them."""

from dataclasses import dataclass, field

from lightsout_qt.core.formats.lines import Line, split_cells
from lightsout_qt.core.formats.page import Page, Role, width_of
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.messages import InputError, Message


@dataclass
class Block:
    """The lines of one board."""

    rows: list[Line]
    number: int = 1
    others: dict[Role, list[Line]] = field(default_factory=lambda: {role: [] for role in Role})
    """The other lines since the board before, and for the last board those after it too."""

    @property
    def column_labels(self) -> Line | None:
        """The line that labels the columns from above."""
        labels = self.others[Role.COLUMN_LABELS]
        return next((line for line in labels[::-1] if line.number < self.rows[0].number), None)

    @property
    def name(self) -> str:
        """The caption of a board on one line, or else the last title above it."""
        top, texts = self.rows[0], self.others[Role.TEXT]
        if len(self.rows) == 1 and top.caption:
            return top.caption
        titles = [line for line in texts if line.number < top.number and not line.is_headings]
        return titles[-1].typed.strip(' \t,;:#*"')[:80] if titles else ""


def split_blocks(page: Page) -> list[Block]:
    """A block for each board."""
    boards = [page.rows] if page.is_drawing else _joined(page.runs(), page)
    others = [line for line in reversed(page.lines) if page.role(line) is not Role.ROW]
    sizes = [line for line in reversed(others) if page.role(line) is Role.SIZE]
    has_count = sizes and len(sizes[0].numbers) == 1 and sizes[0].number < boards[0][0].number
    count = sizes[0].numbers[0] if has_count else 0
    if count and len(boards) == 1 and (height := _height_of_each(count, boards[0], page)):
        boards = [boards[0][top : top + height] for top in range(0, len(boards[0]), height)]
    blocks = [Block(rows, number) for number, rows in enumerate(boards, 1)]
    for block in blocks:
        while others and (block is blocks[-1] or others[-1].number < block.rows[-1].number):
            block.others[page.role(others[-1])].append(others.pop())
    own_sizes = [block.others[Role.SIZE] for block in blocks]
    is_own_size = len(own_sizes[0]) == 1 and all(own_sizes) and count == len(boards[0])
    if count == len(blocks) > 1 and not is_own_size:
        page.context.account(counted_boards(own_sizes[0].pop(0)))
    return blocks


def counted_boards(line: Line) -> Message:
    """The note on a line that gives the number of boards."""
    return Message("Line {line} was read as the number of boards.", line=line.number)


def _joined(runs: list[list[Line]], page: Page) -> list[list[Line]]:
    """Undo the cuts that leave something other than boards."""
    titled = any(page.role_at(number) is Role.TEXT for number in range(runs[0][0].number))
    square, boards = _make_one_square(runs), runs[:1]
    for run in runs[1:]:
        last = boards[-1]
        text = page.between(last[-1], run[0], Role.TEXT)
        if text and not titled and _stands_for_a_row(text[0], last, run, page):
            raise InputError(
                "Line {line} is not a row of lights. Give one board, with no text inside it.",
                line=text[0].number,
            )
        headed = text or page.between(last[-1], run[0], Role.SIZE, Role.COLUMN_LABELS)
        if headed or not _belong_together(last, run, page, square=square):
            boards.append(run)
        else:
            last += run
    return boards


def _make_one_square(runs: list[list[Line]]) -> bool:
    height = sum(map(len, runs))
    return all(width_of(run) == height and not run[0].is_whole_board for run in runs)


def _has_fragment(*runs: list[Line]) -> bool:
    return any(len(run) == 1 and run[0].is_fragment for run in runs)


def _stands_for_a_row(text: Line, above: list[Line], below: list[Line], page: Page) -> bool:
    """Whether a line of text is inside one board, rather than the title of a second."""
    if page.folds and _has_fragment(above, below):
        return True
    in_line = below[0].number - above[-1].number == 2 and width_of(above) == width_of(below)
    as_wide = width_of(above) in (len(text.cells), len(text.filled))
    squares = all(len(run) == width_of(run) for run in (above, below))
    return (in_line and as_wide and not squares) or _make_one_square([above, below])


def _belong_together(above: list[Line], below: list[Line], page: Page, *, square: bool) -> bool:
    """Whether a mere gap is inside one board. `square` says that all the rows would make one."""
    if _has_fragment(above, below):
        return True
    if above[0].stands_alone or below[0].stands_alone:
        return False
    lone = 1 in (len(above), len(below))
    widths = {len(split_cells(row.fields, row.words)) for row in (above[-1], below[0])}
    if not (square or lone) or len(widths) > 1:
        return False
    question = Message("Does the gap before line {line} begin another board?", line=below[0].number)
    return (square and lone) or not _are_several(question, page)


def _height_of_each(count: int, rows: list[Line], page: Page) -> int:
    """The rows of each board, if these are several that `count` counts or gives the side of."""
    height, width = len(rows), width_of(rows)
    if 1 < count == height != width and all(row.is_square_run for row in rows):
        question = Message("Is each line a row of one board, or a board of its own?")
        return int(_are_several(question, page))
    if height % count or not 1 < count < height:
        return 0
    return count if count == width else height // count


def _are_several(question: Message, page: Page) -> bool:
    options = {Answer.ONE: Message("One board"), Answer.SEVERAL: Message("Several boards")}
    return page.context.ask(question, options) is Answer.SEVERAL
