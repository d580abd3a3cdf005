"""What the coach and the card of last rows say."""

from collections.abc import Iterable

from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import Case, Phase, card_for
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.widgets.i18n import tr, tr_count

_MOST_COLUMNS_NAMED = 6  # A longer list is hard to follow, so the coach gives only its length.
_WIDEST_BESIDE_TEXT = 9  # In columns. A wider case would leave a narrow window no room for words.


def advice(coach: Coach) -> str:
    """Why the coach's next press is the right one."""
    return _about_top_row(coach) if coach.phase is Phase.TOP_ROW else _about_chase(coach)


def always_framed(rules: Rules) -> bool:
    """Whether the case at hand is one small picture, which even a narrow window can show."""
    return rules.columns <= _WIDEST_BESIDE_TEXT and not card_for(rules).adds_up


def card_caption(rules: Rules) -> str:
    """How to use the card on this board, or why it has none."""
    card = card_for(rules)
    if not card.cases:
        return tr("This board needs no card: one chase from the top always solves it.")
    if not card.listed:
        return tr(
            "This board has too many last rows to list. Chase the lights down, and the coach "
            "can name the presses for the top row."
        )
    if card.adds_up:
        return tr("For each wrong light in your last row, find its picture and press its rings.")
    return tr("Find your last row, and press its rings in the top row.")


def case_in_words(rules: Rules, case: Case) -> str:
    """A case of the card, for screen readers and the help."""
    presses = _numbers(case.presses)
    goal = rules.goal[-rules.columns :]
    if card_for(rules).adds_up:
        return tr(
            "If the last row is wrong in column {column}, press in the top row: {presses}.",
            column=case.wrong[0] + 1,
            presses=presses,
        )
    # A wrong light is lit where its goal is off, and a right one where its goal is on.
    lit = _numbers(column for column, on in enumerate(goal) if bool(on) != (column in case.wrong))
    return tr(
        "Lit in the last row: {lit}. Press in the top row: {presses}.",
        lit=lit or tr("none"),
        presses=presses,
    )


def _numbers(columns: Iterable[int]) -> str:
    return ", ".join(str(column + 1) for column in columns)


def _about_chase(coach: Coach) -> str:
    rules = coach.board.rules
    again = coach.phase is Phase.SECOND_CHASE
    where = {"row": coach.row + 1, "column": coach.cell % rules.columns + 1}
    if rules.goal[coach.cell - rules.columns]:
        if again:
            return tr(
                "Chase again: row {row}, column {column} is off, so press under it.",
                **where,
            )
        return tr(
            "Row {row}, column {column} is off, so press under it to switch it on.",
            **where,
        )
    if again:
        return tr("Chase again: row {row}, column {column} is on, so press under it.", **where)
    return tr("Row {row}, column {column} is on, so press under it to switch it off.", **where)


def _about_top_row(coach: Coach) -> str:
    rules = coach.board.rules
    left = len(coach.choices)
    column = coach.cell + 1
    if left < len(coach.top_row):
        if left == 1:
            return tr("The top row needs one more press, in column {column}.", column=column)
        return tr_count(
            "The top row needs %n more press. Next is column {column}.",
            "The top row needs %n more presses. Next is column {column}.",
            left,
            column=column,
        )
    if rules.rows == 1:
        return tr("A single row has nothing to chase. Press column {column}.", column=column)
    if left > _MOST_COLUMNS_NAMED:
        return tr_count(
            "This last row needs %n press in the top row. Start with column {column}.",
            "This last row needs %n presses in the top row. Start with column {column}.",
            left,
            column=column,
        )
    *others, last = coach.top_row
    columns = str(last + 1)
    if others:
        columns = tr("{others} and {last}", others=_numbers(others), last=columns)
    if not always_framed(rules):
        return tr("Only the last row is left. Press in the top row: {presses}.", presses=columns)
    if others:
        return tr(
            "The last row matches the framed picture, so press columns {columns} in the top row.",
            columns=columns,
        )
    return tr(
        "The last row matches the framed picture, so press column {column} in the top row.",
        column=column,
    )
