"""Ways to lay a few bombs so that three numbers prove what no two of them do.

Chance ties such a knot at about one sticking place in three hundred, which is too slow for a field
with three. So the sower asks which bombs would tie one where the plodder has stuck.
"""

from collections.abc import Iterator
from itertools import combinations

from xtmines.dealer.veteran.survey import VeteranSurvey


def knots(survey: VeteranSurvey, loose: int) -> Iterator[int]:
    """Layouts that differ from the survey's only on loose squares, and give it a deep stop.

    One number is set against two others, as in `by_three_views`.
    """
    views = survey.views()
    fixed_bombs, fixed_clear = survey.bombs & ~loose, ~survey.bombs & ~loose
    # A square that shows nothing new would leave him as stuck as before.
    border = survey.border & survey.board.spread(survey.unseen) & ~survey.ground.fog
    trial = survey.copy()
    for middle in views:
        overlapping = [view for view in views if view & middle and view != middle]
        for one, other in combinations(overlapping, 2):
            gained = middle & ~(one | other)
            lost = (one | other) & ~middle | one & other
            for bombs, clear in ((gained, lost), (lost, gained)):
                if clear & border and not (bombs & fixed_clear or clear & fixed_bombs):
                    trial.bombs = survey.bombs & ~clear | bombs
                    if not trial.settled_among((middle, one, other)) and not (
                        trial.settled_among(views)
                    ):
                        yield trial.bombs
