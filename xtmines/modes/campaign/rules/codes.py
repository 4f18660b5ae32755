"""The campaign's challenge codes: a whole run, one field of it, or a day's mission."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from xtmines.core.catalogue import find_rules
from xtmines.core.errors import Problem
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.core.text import counted
from xtmines.formats.codes import Challenge, Codes, Packed, Places
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import (
    day_given_away,
    mission_day,
    mission_rank,
    mission_setup,
    read_day,
)
from xtmines.modes.campaign.rules.promotion import Battle
from xtmines.modes.campaign.rules.setups import campaign_setup, first_battle, named_battle

_MISSION = 0
#: The other kinds, by whether it is a single field and whether it is wild. The edition is not
#: among them, since every code has the version of its rules.
_RUNS = {1: (False, False), 2: (True, False), 3: (False, True), 4: (True, True)}
_KIND_OF_RUN = {traits: kind for kind, traits in _RUNS.items()}


class CampaignCodes(Codes[Campaign]):
    """A run's code has its first rank and its seed. A mission's has only its day.

    Where the edition has them, the stars and the first battle follow the rank.
    """

    KINDS = (_MISSION, *_RUNS)

    def pack(self, challenge: Challenge) -> Packed:
        setup = challenge.setup
        if day := mission_day(setup):
            return Packed(_MISSION, [], read_day(day).toordinal())
        edition = edition_of(setup)
        rank = edition.rank_named(setup.word("rank"))
        kind = _KIND_OF_RUN[setup.switch("single"), setup.switch("wild")]
        figures = [(rank.number - 1, len(edition.ranks))]
        if edition.most_stars:
            figures.append((edition.stars - 1, edition.most_stars))
        battles = _battles(edition)
        figures.append((battles.index(named_battle(setup)), len(battles)))
        return Packed(kind, figures, setup.seed)

    def unpack(self, kind: int, places: Places, rules: int, dealer: int) -> Challenge:
        if kind == _MISSION:
            return _unpack_mission(places.rest, rules, dealer)
        find_rules("campaign", rules)
        edition, (single, wild) = Campaign.RULEBOOK[rules], _RUNS[kind]
        rank = edition.ranks[places.take(len(edition.ranks))]
        if edition.most_stars:
            edition = edition.with_stars(places.take(edition.most_stars) + 1)
        battles = _battles(edition)
        battle = battles[places.take(len(battles))]
        edition.order(rank, 0, wild=wild)  # It refuses a wild field where the edition has none.
        setup = campaign_setup(
            rank.name, places.seed(), wild=wild, rules=edition, single=single, battle=battle
        )
        return Challenge(setup)

    def describe(self, setup: Setup) -> str:
        edition, is_wild = edition_of(setup), setup.switch("wild")
        rank = edition.rank_named(setup.word("rank"))
        if day := mission_day(setup):
            return f"The mission of {day}: {rank.battle}"
        if not setup.switch("single"):
            return f"A {edition.run_in_words(wild=is_wild)}, from {rank.name}"
        battle = first_battle(setup)
        title = f"{battle.title}{' (harder)' * battle.is_hard}" if battle else rank.battle
        where = ": ".join(filter(None, (edition.in_a_sentence, title)))
        stars = f" at {counted(edition.stars, 'star')}" if edition.stars else ""
        return f"One {'wild ' * is_wild}field of {where}, as {rank.name}{stars}"

    def for_field(self, game: Campaign) -> Challenge:
        return _starting_at(game, game.level.rank.name, game.level.battle, single=True)

    def for_whole_run(self, game: Campaign, deals: Sequence[Deal]) -> Challenge | None:
        can_score = not (game.ending or game.setup.is_practice)
        return None if can_score or game.is_single else campaign_challenge(game, deals[0])

    def leads_to_scoring(self, setup: Setup) -> bool:
        return bool(mission_day(setup))


def campaign_challenge(game: Campaign, first: Deal) -> Challenge | None:
    """For all of its fields. None if the `first` came from a file and not from the seed."""
    challenge = _starting_at(
        game, game.start_rank.name, named_battle(game.setup), single=game.is_single
    )
    return challenge.if_it_deals(first) if game.setup.is_practice else challenge


def mission_challenge(day: str) -> Challenge:
    return Challenge(mission_setup(day, practice=True))


def _battles(edition: CampaignRules) -> list[Battle | None]:
    """What a code can start with. None leaves it to the seed or the rank."""
    names = edition.battle_names
    return [None, *(edition.battle_named(n, is_hard=hard) for n in names for hard in (False, True))]


def _starting_at(game: Campaign, rank: str, battle: Battle | None, *, single: bool) -> Challenge:
    seed, day = game.setup.seed, day_given_away(game.setup)
    if day and single and mission_rank(day).name == rank:
        return mission_challenge(day)
    setup = campaign_setup(
        rank, seed, wild=game.is_wild, rules=game.rules, single=single, battle=battle
    )
    return Challenge(replace(setup, dealer=game.setup.dealer))


def _unpack_mission(ordinal: int, rules: int, dealer: int) -> Challenge:
    if not 1 <= ordinal <= date.max.toordinal():
        raise Problem("the code names a day that no calendar has")
    challenge = mission_challenge(date.fromordinal(ordinal).isoformat())
    if (rules, dealer) != (challenge.setup.rules, challenge.setup.dealer):
        raise Problem("it needs a newer xtmines (another kind of mission)")
    return challenge
