"""The reader's errors that several of its steps raise, or that a caller can put right."""

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.rules import MAX_SIDE


class UnclearSymbols(InputError):
    """The board can be read once `lit` names one of `symbols`."""

    symbols: tuple[str, ...] = ()

    def among(self, *symbols: str) -> "UnclearSymbols":
        self.symbols = symbols
        return self


class ThirdState(InputError):
    """The board can be read as a game with three states."""


def several_boards() -> InputError:
    return InputError("There is more than one board here. Give one at a time.")


def no_board() -> InputError:
    return InputError("No board was found. Write rows of 0 and 1, such as 110/100/000.")


def too_many_cells() -> InputError:
    return InputError("This is larger than the largest board, {most}×{most}.", most=MAX_SIDE)
