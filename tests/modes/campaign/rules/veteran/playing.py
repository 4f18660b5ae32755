"""Veteran tours on small drawn fields, and on dealt ones."""

from dataclasses import replace

from tests.modes.campaign.rules.playing import play
from xtmines.core.match import Match, new_record, start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.dealer.veteran.players import careful_walk
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

OPEN = "S.. ... ..F"
CROSS = "step 1 1, step 2 2"


def drawn(picture, *aims):
    return parse_map("\n".join([*aims, *picture.split()]).encode(), VeteranTerrain).layout


def on_layout(layout, *, seed=1, stars=1, rank="grunt", orders=None):
    """A match with every level on that field. What it asks the dealer for goes into `orders`."""

    def dealer(order):
        if orders is not None:
            orders.append(order)
        return Deal(layout, is_fair=True, par=20, seconds=100)

    setup = campaign_setup(rank, seed, rules=VETERAN.with_stars(stars))
    return Match(Campaign, new_record(setup), [], dealer)


def veteran(picture=OPEN, moves="", aims=(), **options):
    game = on_layout(drawn(picture, *aims), **options).game
    play(game, moves)
    return game


def for_the_table(seed=7, stars=1):
    """A known seed, passed off as a fresh one."""
    return start(Campaign, replace(campaign_setup(rules=VETERAN.with_stars(stars)), seed=seed))


def walk(match):
    """To the flag, as the careful player."""
    for square in careful_walk(match.game.field.layout).steps:
        match.advance(match.game.now + 1000)
        match.play(Move("step", square))
    assert match.game.level.tally
    return match


def names(kit):
    return [piece.name for piece in kit]
