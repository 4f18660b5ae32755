"""Which lessons a newcomer needs for one field. They tell of its kind, and of none of its bombs."""

from xtmines.core.layout import Layout
from xtmines.core.setup import Setup
from xtmines.dealer.tour.careful import careful_walk
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.survey import TourSurvey
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.setups import first_kit
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.lessons.course import Lesson, lessons
from xtmines.modes.campaign.screens.lessons.offer import lesson_on

_BASICS = ("Steps and counts", "Marking bombs")
#: The ground that has a lesson of the tour. Barriers and crates explain themselves.
_GROUND = {"comrades": "Comrades", "fog": "Fog", "towers": "Towers"}
_VETERAN_GROUND = ("searchlights", "plots", "marsh")
#: A way round the bombs that is this many times the way through them is worth a grenade.
_LONG_WAY_ROUND = 1.2
#: Less than boot camp, since he came to play.
_MOST_LESSONS = 5
#: What a long course does without, in this order. A briefing or a hint explains each.
_SPARED = ("Comrades", "Streets", "Two numbers")


def syllabus(setup: Setup, layout: Layout) -> list[Lesson]:
    """The basics, the grenade, the pattern of its stops, and then its ground."""
    shelf = (*lessons(), *lessons("tour/lessons.toml", TOUR), *lessons("first-lessons.toml", TOUR))
    by_title = {lesson.title: lesson for lesson in shelf}
    ground = [kind.name for kind, squares in layout.terrain.kinds.items() if squares]
    is_river = edition_of(setup) is TOUR and setup.word("rank") == "corporal"
    titles = [
        *_BASICS,
        _on_grenades(layout, first_kit(setup).count(TOUR.supply)),
        *_on_stops(layout),
        "Bridges" * is_river,
        *(title for name, title in _GROUND.items() if name in ground),
    ]
    chosen = [by_title[title] for title in titles if title]
    chosen += [lesson_on(name) for name in _VETERAN_GROUND if name in ground]
    spared = [title for title in _SPARED if title in titles][: max(0, len(chosen) - _MOST_LESSONS)]
    return [lesson for lesson in chosen if lesson.title not in spared][:_MOST_LESSONS]


def _on_grenades(layout: Layout, grenades: int) -> str:
    if not grenades:
        return ""
    walk = careful_walk(layout, grenades)
    if walk.throws:
        return "The grenade"
    grid, ends, solid = layout.grid, (layout.start, layout.flag), layout.terrain.solid
    through = grid.route(*ends, lambda square: square not in solid)
    around = grid.route(*ends, lambda square: square not in solid and square not in layout.bombs)
    is_short_cut = walk.guesses > 0 or len(around) >= _LONG_WAY_ROUND * len(through)
    return "Grenades and chains" * is_short_cut


def _on_stops(layout: Layout) -> list[str]:
    """Two numbers show either a bomb, as 1 and 2 do, or only safe squares, as 1 and 1 do."""
    ground = Ground.of(layout)
    bombs = ground.board.bits(layout.bombs)
    survey, stops = TourSurvey(ground, bombs), set[str]()
    while not survey.is_finished:
        if survey.open_by_single_numbers():
            continue
        settled = survey.by_two()
        stops.add("Streets" if settled & bombs else "Two numbers")
        if not (settled := settled or survey.by_all()):
            break
        survey.learn(settled)
    return [title for title in ("Two numbers", "Streets") if title in stops]
