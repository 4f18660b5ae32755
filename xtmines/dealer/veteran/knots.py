"""Ways to lay a few bombs so that a stop takes a chosen kind of thought.

Chance ties a knot that three numbers undo, and no two, at about one sticking place in three
hundred, which is too slow. So the sower asks which bombs would tie one where the plodder has stuck.
"""

from collections.abc import Iterator
from itertools import combinations

from xtmines.dealer.veteran.survey import VeteranSurvey

#: More in one heap would look laid.
_MOST_BOMBS = 3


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


def twists(survey: VeteranSurvey, loose: int) -> Iterator[int]:
    """The same for a mixed stop: a count with a sight of its own is set against another."""
    if not (owns := survey.own_views(survey.board.spread(loose) & survey.unknown)):
        return
    views = survey.views()
    fixed_bombs, fixed_clear = survey.bombs & ~loose, ~survey.bombs & ~loose
    trial = survey.copy()
    for own in owns:
        for other in views:
            if own & other and own != other:
                for bombs, clear in ((own & ~other, other & ~own), (other & ~own, own & ~other)):
                    is_possible = not (bombs & fixed_clear or clear & fixed_bombs)
                    if is_possible and bombs.bit_count() <= _MOST_BOMBS:
                        trial.bombs = survey.bombs & ~clear | bombs
                        if trial.bombs != survey.bombs and not trial.by_one():
                            yield trial.bombs
