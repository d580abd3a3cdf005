from PySide6.QtGui import QTextLayout

from tests.waiting import settle


def wrapped(sentence):
    layout, lines = QTextLayout(sentence.text(), sentence.font()), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(sentence.text_area().width())
        lines.append(sentence.text()[line.textStart() :][: line.textLength()].split())
    return lines


def test_a_sentence_just_too_long_for_one_line_is_split_evenly(player):
    player.screen.note("No button beside this.")
    settle()
    sentence, words = player.screen.status.sentence, []
    while sentence.fontMetrics().horizontalAdvance(" ".join(words)) <= sentence.width():
        words.append("lamp")
    player.screen.note(" ".join(words))
    settle()
    first, second = wrapped(sentence)
    assert len(first) - len(second) in (0, 1)
