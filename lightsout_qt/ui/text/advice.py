"""What the coach says."""

from lightsout_qt.core.teaching.chasing import Phase
from lightsout_qt.core.teaching.coach import Coach
from lightsout_qt.ui.text.i18n import tr


def advice(coach: Coach) -> str:
    """Why the coach's next press is the right one."""
    row, column = coach.board.rules.position(coach.cell)
    if coach.phase is Phase.TOP_ROW:
        if len(coach.choices) < len(coach.top_row):
            return tr(
                "This case needs one more press in the top row: column {column}.", column=column
            )
        if len(coach.top_row) > 1:
            first, second = (each + 1 for each in coach.top_row)
            return tr(
                "The last row matches the framed case, so press columns {first} and {second} "
                "in the top row.",
                first=first,
                second=second,
            )
        return tr(
            "The last row matches the framed case, so press column {column} in the top row.",
            column=column,
        )
    if coach.phase is Phase.SECOND_CHASE:
        return tr(
            "Chase again: row {row} has a light in column {column}, so press under it.",
            row=row - 1,
            column=column,
        )
    return tr(
        "Row {row} has a light in column {column}, so press under it to switch it off.",
        row=row - 1,
        column=column,
    )
