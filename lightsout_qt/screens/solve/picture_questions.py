"""The words for what a picture leaves open."""

from lightsout_qt.core.editor.state import EditorState
from lightsout_qt.core.picture.reading import Question
from lightsout_qt.widgets.i18n import tr, tr_count


def next_question(state: EditorState) -> Question:
    """Where the board is comes first, then how many states it has, and then their order."""
    return next(each for each in reversed(Question) if each in state.questions)


def question_text(state: EditorState) -> tuple[str, str]:
    """The next question, and a sentence that says how to give another answer than yes."""
    question = next_question(state)
    # Pictures are not saved, and without one there is nothing to correct.
    again = tr("If not, paste your screenshot again.")
    if question is Question.ORDER:
        how = tr(
            "A press should turn each colour into the next. Click a colour to move it earlier."
        )
        return tr("Are the colours in order?"), how if state.picture else again
    if question is Question.STATES:
        headline = tr_count("Is there %n state?", "Are there %n states?", state.rules.states)
        how = tr("The picture may not show every state. You can choose another number below it.")
        return headline, how if state.picture else again
    reasons = {
        Question.CUT_OFF: tr("Part of the board may be cut off. If so, take another screenshot."),
        Question.SEVERAL_BOARDS: tr(
            "The picture shows several boards. For a different one, choose Other board."
        ),
    }
    how = reasons.get(
        question, tr("The board was hard to make out. If it is wrong, set its corners.")
    )
    return tr("Is this your board?"), how if state.picture else again
