"""The lines of one board."""

from lightsout_qt.core.formats.grid.lines import Line, Role, rows_on_one_line


class Block:
    def __init__(self, rows: list[Line]) -> None:
        self.rows = rows
        self.headers: list[Line] = []
        """The lines that give a count or a size."""
        self.around: list[Line] = []
        """The text, borders and margins since the board before, and after the last board."""
        self.number = 1

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in self.rows)

    @property
    def is_lone_row(self) -> bool:
        return len(self.rows) == 1 and not self.rows[0].is_whole_board

    @property
    def is_fragment(self) -> bool:
        """Whether it is one line that shows no sign of being a whole board."""
        line = self.rows[0]
        return self.is_lone_row and not line.is_square_run and len(rows_on_one_line(line)) < 2

    @property
    def is_framed(self) -> bool:
        """Whether bars close its rows, so that every cell between them belongs to the board."""
        last = self.rows[-1].typed.strip()
        return len(self.rows) > 1 and last.startswith("|") and last.endswith("|")

    @property
    def texts(self) -> list[Line]:
        return [line for line in self.around if line.role is Role.TEXT]

    @property
    def name(self) -> str:
        """The caption of a board on one line, or else the last title above it."""
        top = self.rows[0]
        if len(self.rows) == 1 and top.caption:
            return top.caption
        titles = [line for line in self.texts if line.number < top.number and not line.is_headings]
        return titles[-1].typed.strip(' \t,;:#*"')[:80] if titles else ""
