"""The duel's compact layout, and its Mark switch."""

from tests.screens.layout import PHONES, phone_faults
from tests.screens.test_duel import MIDDLE, mines, server, table  # noqa: F401
from tests.screens.test_touch import in_view, on_a_phone


def test_the_mark_switch_makes_clicks_flag(table):  # noqa: F811
    ann, _ = table
    ann.press("F5")
    ann.click((0, 0))
    ann.wait_until(lambda: (0, 0) in ann.duel.flags)
    assert "Press Mark again to dig." in ann.text
    ann.click("mark")
    ann.click(MIDDLE)
    ann.wait_until(lambda: MIDDLE in ann.board.counts)


def test_a_duel_is_won_by_touch(table, server):  # noqa: F811
    ann, _ = table
    on_a_phone(ann).tap(MIDDLE)
    ann.wait_until(lambda: MIDDLE in ann.board.counts)
    assert "A tap digs" in ann.text
    ann.tap("mark")
    assert phone_faults(ann) == {}
    for square in mines(server):
        assert in_view(ann, square)
        ann.tap(square)
    ann.wait_for_text("You win!")
    assert phone_faults(ann) == {}
    ann.tap("More")
    assert "0 wrong" in ann.text
    ann.tap("Back")
    assert "F2" not in ann.text
    ann.tap("Rematch")
    ann.wait_for_text("You have asked for a rematch.")
    assert phone_faults(ann) == {}


def test_the_chat_unfolds_over_the_field_and_counts_what_is_unread(table):  # noqa: F811
    ann, bo = table
    on_a_phone(ann, PHONES[1])
    bo.link.chat("Good luck")
    ann.wait_for_text("1 new")
    ann.click("Chat")
    assert "Good luck" in ann.texts
    assert phone_faults(ann) == {}
    ann.type("You too")
    ann.press("Return")
    bo.until(lambda view: len(view.chat) == 2)
    ann.click("Chat")
    assert not {"Good luck", "1 new"} & set(ann.texts)
