import re
import tomllib
from dataclasses import replace

import pytest

from xtmines.coach.deduction import settle
from xtmines.core.moves import USE, Move
from xtmines.core.resources import DATA
from xtmines.core.text import for_input
from xtmines.dealer.veteran.players import is_fair
from xtmines.modes.campaign.rules.kit import charge, flare, mortar
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.modes.campaign.screens.lessons.offer import lesson_on, veteran_lessons

PIECES = [piece.name for piece in VETERAN.pieces]


def walk_by_logic(match):
    """Whether it reaches the flag, with no kit."""
    game = match.game
    while game.state == "playing":
        steps = [s for s in known_safe(game) - game.field.walked if not game.field.why_not_step(s)]
        if not steps:
            return False
        match.play(Move("step", min(steps)))
    return bool(game.tallies) and not game.deaths


def known_safe(game):
    field = game.field
    plain = field.walked | field.craters | field.terrain.finds | field.terrain.planks
    return settle(game.situation().position).safe | plain | {field.flag}


def test_every_piece_and_all_that_a_briefing_lists_has_one_lesson():
    ground = tomllib.loads((DATA / "veteran" / "briefings.toml").read_text("utf-8"))["ground"]
    taught = [name for lesson in veteran_lessons() for name in lesson.teaches]
    assert sorted(taught) == sorted([*ground, *PIECES])


@pytest.mark.parametrize("lesson", veteran_lessons(), ids=lambda lesson: lesson.title)
def test_a_lesson_is_short_and_every_order_in_it_is_proved(lesson):
    script = " ".join(step.text for step in lesson.steps)
    assert all(len(for_input(script, is_touch=way).split()) <= 100 for way in (False, True))
    match = lesson.begin()
    game = match.game
    assert game.rules.name == "veteran" and not game.deaths
    for step in lesson.steps:
        verb, square = step.until.verb, step.until.square
        if verb in (USE, "thrown"):
            match.play(lesson.piece.move(tuple(step.ring)))
        elif verb == "bomb":
            assert square in settle(game.situation().position).bombs
            match.play(step.until)
        elif verb == "at":
            assert square in known_safe(game)
            match.play(Move("step", square))
    assert walk_by_logic(match)
    assert game.tallies[0].is_all_proved


@pytest.mark.parametrize("name", PIECES)
def test_a_pieces_field_cannot_be_crossed_without_it(name):
    match = lesson_on(name).begin()
    assert {piece.name for piece in match.game.kit} == {name}
    assert not walk_by_logic(match)


@pytest.mark.parametrize("name", ["searchlights", "plots", "towers", "marsh"])
def test_a_clues_field_cannot_be_crossed_without_it(name):
    layout = lesson_on(name).begin().game.level.deal.layout
    terrain = layout.terrain
    barriers = terrain.barriers | (getattr(terrain, name) & terrain.solid)
    plain = replace(terrain, barriers=barriers, aims=frozenset(), **{name: frozenset()})
    assert is_fair(layout) and not is_fair(replace(layout, terrain=plain))


def test_the_help_gives_the_rules_own_figures():
    text = (DATA / "help" / VETERAN.help_file).read_text("utf-8")
    weights = VETERAN.weights
    crossing, proved = (
        [int(figure) for figure in re.findall(r"\d+", re.search(f'"{head}".*', text)[0])]
        for head in ("A crossing", "Every step proved")
    )
    parts = weights.crossing, weights.whole_clock, weights.comrade, weights.piece_left
    assert (crossing, proved) == ([*parts, -weights.death], [weights.all_proved])
    words = {3: "three", 5: "five", 6: "six", 10: "ten", 20: "twenty"}
    for phrase, figures in {
        "A grenade for {} to {} squares": (mortar.NEAREST, mortar.FURTHEST),
        "Blows {} squares": (charge.LENGTH,),
        "Pick its start, within {}": (charge.REACH,),
        "lifts all the fog within {}": (flare.GLARE,),
    }.items():
        assert phrase.format(*(words[figure] for figure in figures)) in text
