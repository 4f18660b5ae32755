"""What a restore says of friends' results."""

from tests.modes.campaign.crowd import befriend
from tests.store.backup.computers import Computer


def test_the_results_that_came_are_named_once(tmp_path):
    laptop, phone = Computer(tmp_path / "laptop"), Computer(tmp_path / "phone")
    with laptop.used():
        for day, name in (("2026-12-21", "Bob"), ("2026-12-21", "Ada"), ("2026-12-22", "Ada")):
            befriend(day, 500, name)
    assert "It brought 3 results from friends: Ada (2), Bob (1)." in phone.take(laptop)
    assert "friends" not in phone.take(laptop)
