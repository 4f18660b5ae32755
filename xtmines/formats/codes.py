"""Challenge codes: all that it takes to deal a field or a campaign again, as one short word.

A code is a number whose places are its kind, the versions of its rules and dealer, the figures of
that kind, and last the seed. None of that ever changes; something new is a new kind.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from xtmines.core.catalogue import find_rules, game_class
from xtmines.core.dice import LARGEST_SEED
from xtmines.core.digging.sizes import Size
from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.grid import Square
from xtmines.core.match import Match, start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.core.text import counted, minutes
from xtmines.dealer import DEALERS
from xtmines.formats.spelling import read_spelt, spell
from xtmines.modes.campaign.rules.game import Campaign, campaign_setup
from xtmines.modes.campaign.rules.mission import (
    day_given_away,
    mission_day,
    mission_rank,
    mission_setup,
    read_day,
)
from xtmines.modes.countdown.rules import countdown_setup
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.sweep.rules import Sweep, sweep_setup

_MISSION, _LANDMINE, _SWEEP, _COUNTDOWN = 0, 5, 6, 7
#: The kinds of a campaign, by whether it is a single field and whether it is wild.
_CAMPAIGNS = {1: (False, False), 2: (True, False), 3: (False, True), 4: (True, True)}
#: How many values each place has.
_KINDS, _RANKS, _SIDES, _SECONDS = 12, 9, 129, 10_000
#: In a version's place: add two, and read another place.
_LATER = 2


class Challenge(NamedTuple):
    """What a code names. Its setup is always practice."""

    setup: Setup
    #: A digging field is laid round its first dig, so that dig is made for the player.
    first_dig: Square | None = None

    @property
    def code(self) -> str:
        return spell(_pack(self))

    @property
    def description(self) -> str:
        setup, options = self.setup, self.setup.options
        wild = "wild " * setup.switch("wild")
        if setup.game == "campaign":
            rules = Campaign.RULEBOOK[setup.rules]
            rank = rules.rank_named(options["rank"])
            if day := options.get("mission"):
                return f"The mission of {day}: {rank.battle}"
            if not setup.switch("single"):
                return f"A {rules.run_in_words(wild=bool(wild))}, from {rank.name}"
            where = ": ".join(filter(None, (rules.in_a_sentence, rank.battle)))
            return f"One {wild}field of {where}, as {rank.name}"
        if setup.game == "landmine":
            size, mines = options["size"], counted(int(options["mines"]), "mine")
            return f"A {wild}field of Landmine, {size}x{size} with {mines}"
        board, _, mines = options["board"].rpartition("x")
        clock = f" in {minutes(int(options['seconds']))}" if "seconds" in options else ""
        return f"A field of {setup.game.title()}, {board} with {counted(int(mines), 'mine')}{clock}"

    def start(self) -> Match[Game]:
        """It may take a second to deal."""
        match = start(game_class(self.setup.game), self.setup)
        if self.first_dig:
            match.play(Move("dig", self.first_dig))
        return match


def read_code(text: str) -> Challenge:
    """From a code, or from a text that holds one. Raises `Problem`."""
    challenge = _unpack(_Places(read_spelt(text)))
    if challenge.setup.dealer not in (version for _, version in DEALERS):
        raise Problem(f"it needs a newer xtmines (dealer version {challenge.setup.dealer})")
    return challenge


def is_at_stake(game: Game) -> bool:
    """Whether the field in play can still score, so that nothing of it may leave the window."""
    is_crossed = isinstance(game, Campaign) and game.level.tally
    return not (is_crossed or game.ending or game.setup.is_practice)


def may_share(game: Game) -> bool:
    """A mission's code leads to the attempt itself, and any other to practice."""
    return not is_at_stake(game) or bool(mission_day(game.setup))


def challenges_of(game: Game, deals: Sequence[Deal]) -> list[Challenge]:
    """For a whole campaign, once it cannot score, and for the field in play."""
    found = [field_challenge(game, deals[-1] if deals else None)]
    if isinstance(game, Campaign) and (game.ending or game.setup.is_practice):
        found.insert(0, None if game.is_single else campaign_challenge(game, deals[0]))
    return [challenge for challenge in found if challenge]


def field_challenge(game: Game, dealt: Deal | None) -> Challenge | None:
    """For the field in play, which was `dealt`. None unless the seed gives that very field.

    To know that it deals the field again, which may take a second.
    """
    if isinstance(game, Campaign):
        return _if_it_deals(_campaign_challenge(game, game.level.rank.name, single=True), dealt)
    first_dig = None
    if isinstance(game, Solitaire):
        first_dig = (isinstance(game, Sweep) and game.safe_start) or game.first_dig
        if not first_dig or game.setup.switch("chosen"):
            return None
    elif not isinstance(game, Landmine):
        return None
    # By way of the code, which leaves out the options that only this one game had.
    return _if_it_deals(_unpack(_Places(_pack(Challenge(game.setup, first_dig)))), dealt)


def campaign_challenge(game: Campaign, first: Deal) -> Challenge | None:
    """For all of its fields. None if the `first` came from a file and not from the seed."""
    challenge = _campaign_challenge(game, game.start_rank.name, single=game.is_single)
    return _if_it_deals(challenge, first) if game.setup.is_practice else challenge


def mission_challenge(day: str) -> Challenge:
    return Challenge(mission_setup(day, practice=True))


def _campaign_challenge(game: Campaign, rank: str, *, single: bool) -> Challenge:
    seed, day = game.setup.seed, day_given_away(game.setup)
    if day and single and mission_rank(day).name == rank:
        return mission_challenge(day)
    setup = campaign_setup(rank, seed, wild=game.is_wild, rules=game.rules, single=single)
    return Challenge(replace(setup, dealer=game.setup.dealer))


def _if_it_deals(challenge: Challenge, dealt: Deal | None) -> Challenge | None:
    return challenge if challenge.start().record.deals == [dealt] else None


class _Places:
    """A number whose places each have a base of their own, read from the lowest up."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, base: int) -> int:
        self.rest, value = divmod(self.rest, base)
        return value

    def take_version(self) -> int:
        version = 1
        while (place := self.take(_LATER + 1)) == _LATER:
            version += _LATER
        return version + place

    def seed(self) -> int:
        if self.rest > LARGEST_SEED:
            raise Problem("the code's seed is too large")
        return self.rest


def _version_places(version: int) -> list[tuple[int, int]]:
    laters, place = divmod(version - 1, _LATER)
    return [(value, _LATER + 1) for value in (*[_LATER] * laters, place)]


def _pack(challenge: Challenge) -> int:
    setup = challenge.setup
    kind, figures = _figures(challenge)
    number = read_day(setup.word("mission")).toordinal() if kind == _MISSION else setup.seed
    versions = _version_places(setup.rules) + _version_places(setup.dealer)
    for value, base in reversed([(kind, _KINDS), *versions, *figures]):
        number = number * base + value
    return number


def _figures(challenge: Challenge) -> tuple[int, list[tuple[int, int]]]:
    """The kind, and each of its figures with the base of its place."""
    setup, options = challenge.setup, challenge.setup.options
    if "mission" in options:
        return _MISSION, []
    if setup.game == "campaign":
        traits = (setup.switch("single"), setup.switch("wild"))
        rank = Campaign.RULEBOOK[setup.rules].rank_named(options["rank"])
        return next(k for k in _CAMPAIGNS if _CAMPAIGNS[k] == traits), [(rank.number - 1, _RANKS)]
    if setup.game == "landmine":
        size, mines = int(options["size"]), int(options["mines"])
        return _LANDMINE, [(size, _SIDES), (mines, size * size), (setup.switch("wild"), 2)]
    width, height, mines = map(int, options["board"].split("x"))
    x, y = challenge.first_dig or (0, 0)
    figures = [(width, _SIDES), (height, _SIDES), (mines, width * height), (x, width), (y, height)]
    figures.append((setup.switch("fair"), 2))
    if setup.game == "sweep":
        return _SWEEP, figures
    return _COUNTDOWN, [*figures, (int(options["seconds"]), _SECONDS)]


def _unpack(places: _Places) -> Challenge:
    kind, rules, dealer = places.take(_KINDS), places.take_version(), places.take_version()
    first_dig = None
    if kind == _MISSION:
        return _unpack_mission(places.rest, rules, dealer)
    if kind in _CAMPAIGNS:
        setup = _unpack_campaign(places, rules, *_CAMPAIGNS[kind])
    elif kind == _LANDMINE:
        size = places.take(_SIDES) or 1
        mines, wild = places.take(size * size), places.take(2)
        setup = landmine_setup(size, mines, places.seed(), wild=bool(wild))
    elif kind in (_SWEEP, _COUNTDOWN):
        setup, first_dig = _unpack_digging(places, kind)
    else:
        raise Problem("it needs a newer xtmines (a new kind of code)")
    find_rules(setup.game, rules)
    return Challenge(replace(setup, rules=rules, dealer=dealer), first_dig)


def _unpack_mission(ordinal: int, rules: int, dealer: int) -> Challenge:
    if not 1 <= ordinal <= date.max.toordinal():
        raise Problem("the code names a day that no calendar has")
    challenge = mission_challenge(date.fromordinal(ordinal).isoformat())
    if (rules, dealer) != (challenge.setup.rules, challenge.setup.dealer):
        raise Problem("it needs a newer xtmines (another kind of mission)")
    return challenge


def _unpack_campaign(places: _Places, version: int, single: bool, wild: bool) -> Setup:
    find_rules("campaign", version)
    rules = Campaign.RULEBOOK[version]
    rank = rules.ranks[places.take(_RANKS)]
    rules.order(rank, 0, wild=wild)  # It refuses a wild tour.
    return campaign_setup(rank.name, places.seed(), wild=wild, rules=rules, single=single)


def _unpack_digging(places: _Places, kind: int) -> tuple[Setup, Square]:
    width, height = places.take(_SIDES) or 1, places.take(_SIDES) or 1
    size = Size(width, height, places.take(width * height))
    first_dig, fair = (places.take(width), places.take(height)), bool(places.take(2))
    if kind == _SWEEP:
        return sweep_setup(size, places.seed(), fair=fair), first_dig
    seconds = places.take(_SECONDS)
    return countdown_setup(size, seconds, places.seed(), fair=fair), first_dig
