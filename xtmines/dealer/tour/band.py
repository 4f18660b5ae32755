"""Whether a fair field is the battle that it was meant to be."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import or_

from xtmines.dealer.tour.battle import Battle, SownField
from xtmines.dealer.tour.careful import CarefulPlayer
from xtmines.dealer.tour.ground import Ground, chains, first_ring, rings
from xtmines.dealer.tour.plodder import plod, ticks_win
from xtmines.dealer.tour.survey import TourSurvey

_BIG_CHAIN = 12
#: The grunt has a safe place to throw from by this step.
_EARLY = 20
#: No comrade lies within this many squares of the careful player's way.
_DETOUR = 4
_STEPS_IN_FOG = 10


def shortfall(battle: Battle, field: SownField) -> int:
    """0 inside the band. Outside it, the more the sooner a check fails."""
    checks = _checks(battle, field)
    left = 4 + len(battle.ideas)
    while left and next(checks):
        left -= 1
    return left


def _checks(battle: Battle, field: SownField) -> Iterator[bool]:
    yield not ticks_win(field.ground, field.bombs)
    yield bool(field.plod.deep_stops) == bool(battle.deep_stop_within)
    yield field.plod.stops in battle.stops
    yield len(field.walk.steps) in battle.steps
    yield from (holds(field) for holds in battle.ideas)


def grenade_helps(field: SownField) -> bool:
    """The careful player's one grenade sets off a big chain and shortens his way."""
    walk = field.walk_with_a_grenade
    is_big = any(throw.bombs_set_off >= _BIG_CHAIN for throw in walk.throws)
    return is_big and len(walk.steps) < len(field.walk.steps)


def grenade_pays(field: SownField) -> bool:
    """It saves a fifth of his steps."""
    saves = len(field.walk_with_a_grenade.steps) * 5 <= len(field.walk.steps) * 4
    return saves and grenade_helps(field)


def chain_comes_early(field: SownField) -> bool:
    return any(throw.steps_before <= _EARLY for throw in field.walk_with_a_grenade.throws)


def meets_a_shut_bridge(field: SownField) -> bool:
    """The straightest way leads him to a bridge that he cannot cross."""
    return bool(field.ground.board.spread(field.trodden) & field.plan.laid)


def comrades_cost_a_detour(field: SownField) -> bool:
    ground = field.ground
    return first_ring(rings(ground.board, field.trodden, ground.land), ground.comrades) > _DETOUR


def every_belt_has_a_stand(field: SownField) -> bool:
    """Before each belt lies a square in range that can be proved out of reach of its chain."""
    ground = field.ground
    to_flag = rings(ground.board, ground.flag, ground.land)
    for belt in chains(ground.board, ground.belts):
        survey = TourSurvey(ground, field.bombs)
        survey.walkable &= reduce(or_, to_flag[first_ring(to_flag, belt) + 1 :], 0)
        while not survey.stands(belt):
            if not survey.open_by_single_numbers():
                if not (settled := survey.by_two()):
                    return False
                survey.learn(settled)
    return True


def fog_matters(field: SownField) -> bool:
    """The way leads through it, and on a clear day the same bombs would make half the stops."""
    clear_day = plod(replace(field.ground, fog=0), field.bombs)
    in_fog = (field.trodden & field.ground.fog).bit_count()
    return in_fog >= _STEPS_IN_FOG and clear_day.stops * 2 <= field.plod.stops


def needs_towers(field: SownField) -> bool:
    """All the counts on the ground together do not reach the flag."""
    return not plod(_towers_unread(field.ground), field.bombs).arrives


def no_grenade_avoids_the_towers(field: SownField) -> bool:
    return CarefulPlayer(_towers_unread(field.ground), field.bombs, grenades=1).walk().guesses > 0


def _towers_unread(ground: Ground) -> Ground:
    return replace(ground, barriers=ground.barriers | ground.towers, towers=0)
