from itertools import combinations, product

import pytest
from benchmark.judging import engine_reaches_all
from benchmark.veteran_judging import screen_at

from xtmines.core.dice import Dice
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.dealer.veteran import survey as surveys
from xtmines.dealer.veteran.players import (
    careful_walk,
    clock,
    is_fair,
    plod,
    reaches_all,
    survey_of,
    timed,
)
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.battlefield import Battlefield
from xtmines.solver.limits import Work, WorkLimitExceeded

GRID = Grid(9, 6)
PLOT = tuple((x, y) for x in (4, 5, 6) for y in (1, 2))


def read(text):
    """With two rows of barrier below, since a map has three rows at least."""
    wall = "\n" + "#" * len(text.splitlines()[-1])
    return parse_map((text + wall * 2).encode(), VeteranTerrain).layout


def scattered(seed):
    dice = Dice(seed, "veteran ground")
    free = [s for s in GRID.squares() if max(s) > 1 and s not in ((0, 3), (4, 0), GRID.goal)]
    patches = dice.sample(free, 18)
    terrain = VeteranTerrain(
        marsh=frozenset(patches[3:]),
        fog=frozenset(patches[:3]),
        searchlights=frozenset({(0, 3)}),
        plots=frozenset({(4, 0)}),
        aims=frozenset({((0, 3), ((1, 3),)), ((4, 0), PLOT)}),
    )
    return Layout(GRID, frozenset(dice.sample(free, 8)), terrain)


def by_brute_force(layout, position, numbers):
    """What any so many numbers settle, by trying every layout of their squares."""
    known = {*position.counts, *position.known_clear, *position.known_bombs}
    views = {frozenset(position.sight_of(s)) - known for s in (*position.counts, *position.sighted)}
    settled = set()
    for group in combinations(views, numbers):
        if numbers > 1 and not group[0] & group[1]:
            continue
        squares = sorted(set().union(*group))
        doubtful = set()
        for choice in product((False, True), repeat=len(squares)):
            bombs = {square for square, is_bomb in zip(squares, choice, strict=True) if is_bomb}
            if all(len(view & bombs) == len(view & layout.bombs) for view in group):
                doubtful |= bombs ^ layout.bombs
        settled |= set(squares) - doubtful
    return settled


@pytest.mark.parametrize("few_numbers", [0, 1000])
def test_stops_are_those_that_brute_force_finds(monkeypatch, few_numbers):
    monkeypatch.setattr(surveys, "_FEW_NUMBERS", few_numbers)
    depths = set()
    for layout in map(scattered, range(25)):
        for stop in plod(layout).stops:
            position = screen_at(layout, stop)
            assert not by_brute_force(layout, position, 1)
            assert by_brute_force(layout, position, 2) == (set() if stop.is_deep else stop.settled)
            assert stop.square in stop.settled
            depths.add(stop.is_deep)
    assert depths == {False, True}


def test_fairness_is_as_the_coach_finds_it_and_a_fair_field_takes_no_guess():
    verdicts = set()
    for layout in map(scattered, range(40)):
        verdicts.add(fair := is_fair(layout))
        assert fair == engine_reaches_all(Battlefield(layout, 5))
        assert fair == (careful_walk(layout).guesses == 0)
    assert verdicts == {False, True}


@pytest.mark.parametrize(
    ("aim", "rows"),
    [
        ("aim 7,0 at 6,0", "S.~~~~.L\n######F#"),
        ("aim 0,1 at 2,0 3,0 4,0 5,0 6,0 7,0", "S.~~~~~~F\nP########"),
    ],
)
def test_a_clue_leads_through_fog(aim, rows):
    assert is_fair(read(f"{aim}\n{rows}"))
    assert not is_fair(read(rows.replace("L", "#").replace("P", "#")))


def test_marsh_does_not_see_across_a_corner():
    assert is_fair(read("S..##\n###.F"))
    assert not is_fair(read("S.M##\n###.F"))


def test_the_clock_allows_for_stops():
    plodded = next(p for p in map(plod, map(scattered, range(25))) if p.deep_stops)
    assert clock(100, plodded) == 400 + 20 * len(plodded.stops) + 60 * len(plodded.deep_stops)
    assert timed(read("S..F")).seconds == 60


def test_work_on_a_map_is_bounded():
    with pytest.raises(WorkLimitExceeded):
        timed(scattered(1), Work(5))


@pytest.mark.parametrize(
    ("rows", "use"),
    [
        ("S.~..F", "lift_fog"),
        ("S.#..F", "lay_planks"),
        ("S.*..F", "blast"),
        ("S~...F", "add_sight"),
    ],
)
def test_a_survey_takes_in_what_kit_does(rows, use):
    survey = survey_of(read(rows))
    assert not reaches_all(survey)
    getattr(survey, use)(survey.board.bit((2, 0)))
    assert reaches_all(survey)


def test_a_crater_in_marsh_counts_only_its_sides():
    survey = survey_of(read("S.W##\n###.F"))
    survey.blast(survey.board.bit((2, 0)))
    assert not reaches_all(survey)
