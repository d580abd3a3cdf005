from lightsout_qt.core.messages import Counted


def test_a_counted_message_takes_the_form_of_its_count():
    texts = [str(Counted("%n {kind} day", "%n {kind} days", n, kind="dry")) for n in (1, 2)]
    assert texts == ["1 dry day", "2 dry days"]
