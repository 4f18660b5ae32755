"""`xtmines campaign --veteran` in the window: which runs play for the table."""

import pytest

from tests.screens.test_veteran import go_on
from xtmines.modes.campaign.files.career import changing_career
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

pytestmark = pytest.mark.usefixtures("seeded")


@pytest.mark.parametrize(("won", "is_practice"), [(1, True), (2, False)])
def test_a_star_that_is_not_earned_is_practice_and_says_so(play, won, is_practice):
    with changing_career(VETERAN.career) as career:
        career.stars_won = won
    player = play("campaign", "--veteran", "--stars", 3)
    assert ("practice: become god at 2 stars to earn the next" in player.text) == is_practice
    go_on(player)
    assert (player.game.rules.stars, player.game.setup.is_practice) == (3, is_practice)
