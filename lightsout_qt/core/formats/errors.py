"""The reader's errors that several of its steps raise, or that a caller can put right."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from lightsout_qt.core.formats.results import Hints
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE

MAX_BOARDS = 1000

# Room for 64×64 cells that each have a long word, on one line or an indented line each.
_MOST_CHARACTERS = 150_000
_LONGEST_LINE = 40_000

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Choice(NamedTuple):
    """One answer to a question of the reader."""

    label: Message
    hints: Hints
    """Read the same text again with these. They include the hints that were given before."""


class UnclearReading(InputError):
    """The text can be read in several ways, and each of `choices` settles it."""

    def __init__(self, question: Message, choices: Iterable[Choice]) -> None:
        super().__init__(question.template, **question.values)
        self.choices = tuple(choices)


class UnclearSymbols(UnclearReading):
    """The board can be read once `lit` names one of `symbols`."""

    symbols: tuple[str, ...] = ()


class TooFewStates(UnclearReading):
    """The board can be read as a game with more states."""


class UnclearOrder(UnclearReading):
    """The board can be read once `order` lists its symbols."""


def only(boards: Sequence[_Item]) -> _Item:
    """The one board of a text that must not have more."""
    if len(boards) > 1:
        raise InputError("There is more than one board here. Give one at a time.")
    return boards[0]


def too_many_boards() -> InputError:
    return InputError("There are more than {most} boards here.", most=MAX_BOARDS)


def no_board() -> InputError:
    return InputError("No board was found. Write rows of 0 and 1, such as 110/100/000.")


def all_empty() -> InputError:
    return InputError("The board is empty. Write 0 for each light that is off.")


def too_many_cells() -> InputError:
    return InputError("This is larger than the largest board, {most}×{most}.", most=MAX_SIDE)


def too_much_text() -> InputError:
    return InputError(
        "This text is too long for the largest board, {most}×{most}. If it has many boards, "
        "give fewer at a time.",
        most=MAX_SIDE,
    )


def check_length(text: str) -> None:
    """Refuse more text than lamps can take. A list of presses may be far longer."""
    if len(text) > _MOST_CHARACTERS or max(map(len, text.split("\n"))) > _LONGEST_LINE:
        raise too_much_text()


def nested_too_deeply() -> InputError:
    return InputError("The brackets are nested too deeply for a board.")


@contextmanager
def blaming(place: Message | None) -> Iterator[None]:
    """Begin the message of any error with the `place` that it is in."""
    try:
        yield
    except InputError as error:
        if place is not None:
            error.message = Message("{place}: {error}", place=place, error=error.message)
            error.args = (str(error.message),)
        raise


def board_among(number: int, count: int) -> Message | None:
    """What to call a board in an error, unless it is the only one."""
    return Message("Board {number}", number=number) if count > 1 else None


def for_each_board(items: Sequence[_Item], read: Callable[[_Item], list[_Result]]) -> list[_Result]:
    """All that `read` finds in the items. An error says which of them it is in."""
    if len(items) > MAX_BOARDS:
        raise too_many_boards()
    results = []
    for number, item in enumerate(items, 1):
        with blaming(board_among(number, len(items))):
            results += read(item)
    return results
