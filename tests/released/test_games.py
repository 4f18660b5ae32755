"""Released rules and dealers never change: every frozen game goes as it did in the release."""

import pytest

from tests.app.running import run

from .answers import promised
from .frozen import GAMES, cases, checks
from .observing import digest


@pytest.mark.parametrize("game", [*GAMES, "tour"])
def test_the_frozen_games(game):
    for check, case in checks(game):
        check(case)


@pytest.mark.parametrize(
    "case", cases("headless") + cases("tour/headless"), ids=lambda case: case["flags"]
)
def test_a_headless_session(case, tmp_path):
    words = ["campaign", "--headless", *case["flags"].split()]
    if case["field"]:
        (tmp_path / "field").write_text(case["field"])
        words += ["--field", tmp_path / "field"]
    status, out, err = run(*words, stdin="\n".join([*case["lines"], ""]).encode())
    assert (status, err) == (0, "")
    answers = [promised(line) for line in out.splitlines()]
    asked = ["(the greeting)", *case["lines"]]
    for line, answer, frozen in zip(asked, answers, case["digests"].split(), strict=True):
        assert digest(answer) == frozen, (line, answer)
    assert answers[-1] == case["last"]
