"""One tour field, judged by the model players, the coach's engine and the real rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from xtmines.coach.deduction import reason_for, settle
from xtmines.core.dice import Dice
from xtmines.core.game import SECOND
from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.position import Position
from xtmines.dealer.tour.careful import CarefulPlayer, Walk, careful_walk
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.plodder import plod, ticks_win
from xtmines.dealer.tour.survey import TourSurvey
from xtmines.modes.campaign.rules.battlefield import Battlefield
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR

SECONDS_A_MOVE = 2


@dataclass(frozen=True)
class Verdict:
    """What the five measures need to know of one field."""

    is_fair: bool
    steps: int
    stops: int
    #: The fewest numbers that open a square at the hardest deep stop. 0 if there is none.
    deep_numbers: int
    ticks_win: bool
    bombs_set_off: int
    steps_with_a_grenade: int
    #: The careful player's points with no throw, with his one grenade, and with one at random.
    points: int
    points_with_a_grenade: int
    points_at_random: int


def judge(dealt: Deal, rank: int, seed: int) -> Verdict:
    layout = dealt.layout
    ground = Ground.of(layout)
    bombs = ground.board.bits(layout.bombs)
    plodded = plod(ground, bombs)
    walk, throwing = careful_walk(layout), careful_walk(layout, grenades=1)
    at_random = _walk_with_a_random_throw(layout, len(walk.steps), Dice(seed, "random throw"))
    return Verdict(
        engine_reaches_all(Battlefield(layout, TOUR.grenade_range)),
        len(walk.steps),
        plodded.stops,
        max((_fewest_numbers(layout, survey) for survey in plodded.deep_stops), default=0),
        ticks_win(ground, bombs),
        sum(throw.bombs_set_off for throw in throwing.throws),
        len(throwing.steps),
        *(played(dealt, rank, way).score for way in (walk, throwing, at_random)),
    )


def engine_reaches_all(field: Battlefield) -> bool:
    """Whether the coach's engine, which shares no reasoning with the dealer, finds the field fair.

    It is given the screen without the total, and walks on the real field.
    """
    while field.terrain.crates or field.terrain.comrades or not field.touches_walked(field.flag):
        situation = field.situation()
        position = replace(situation.position, total=None)
        clear = settle(position).safe.union(position.known_clear, position.counts)
        ahead = clear - situation.blocked - field.walked - {field.flag}
        if not (steps := [square for square in ahead if field.touches_walked(square)]):
            return False
        for square in steps:
            if square in field.layout.bombs:
                return False
            field.enter(square)
    return True


def played(dealt: Deal, rank: int, walk: Walk) -> Campaign:
    """The game after this walk. Going back to a stand and throwing each take a step's time."""
    setup = campaign_setup(TOUR.ranks[rank - 1].name, rules=TOUR)
    game = Campaign(setup, lambda _: dealt)
    for move in _moves(walk):
        if move.square != game.field.man:
            game.advance(game.now + SECONDS_A_MOVE * SECOND)
            game.play(move)
    return game


def _moves(walk: Walk) -> Iterator[Move]:
    for taken, square in enumerate(walk.steps):
        for throw in walk.throws:
            if throw.steps_before == taken:
                yield from (Move("step", throw.stand), Move("throw", throw.target))
        yield Move("step", square)


def _walk_with_a_random_throw(layout: Layout, steps: int, dice: Dice) -> Walk:
    """At any step, at any square that the rules allow. He makes the most of what it does."""
    ground = Ground.of(layout)
    player = CarefulPlayer(ground, ground.board.bits(layout.bombs))
    field = Battlefield(layout, TOUR.grenade_range)
    throw_at = dice.below(steps)
    while len(player.steps) < throw_at and player.move():
        pass
    for square in player.steps:
        field.enter(square)
    if targets := [
        square for square in layout.grid.squares() if not GRENADE.why_not(field, (square,))
    ]:
        player.throw(field.man, dice.choice(targets))
    return player.walk()


def _fewest_numbers(layout: Layout, survey: TourSurvey) -> int:
    position = screen_of(layout, survey)
    settled = settle(position)
    return min(len(reason_for(position, at).numbers) for at in settled.safe or settled.bombs)


def screen_of(layout: Layout, survey: TourSurvey) -> Position:
    """What a model player sees and has proved, for the coach's engine."""

    def squares(bits: int) -> frozenset[Square]:
        return frozenset(survey.board.squares(bits))

    known = survey.board.everything & ~survey.unknown & ~survey.opened
    return Position(
        layout.grid,
        {square: layout.count(square) for square in squares(survey.opened)},
        known_clear=squares(known & ~survey.bombs),
        known_bombs=squares(known & survey.bombs),
        sighted=layout.sighted(),
    )
