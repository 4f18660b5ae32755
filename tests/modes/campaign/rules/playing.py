"""Campaigns under rules 1 on small drawn fields, and a few words to play them with."""

import copy

import pytest

from xtmines.core.events import Warned
from xtmines.core.moves import Refused, parse_move
from xtmines.core.orders import Deal
from xtmines.formats.fields import parse_field
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.commands.report import describe
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup

EMPTY = "... ... ..."
CROSS = "step 1 1, step 2 2"


def campaign(picture, rank="grunt", moves=""):
    """Every level is played on `picture`, whose rows have spaces between them."""
    layout = parse_field("\n".join(picture.split()).encode())
    setup = campaign_setup(rank, rules=Campaign.RULEBOOK[1])
    game = Campaign(setup, lambda order: Deal(layout, is_fair=True))
    play(game, moves)
    return game


def play(game, moves):
    """Moves with commas between them. Returns the events of the last."""
    events = []
    for text in filter(None, moves.split(",")):
        verb, *rest = text.split()
        if verb == "wait":
            events = game.advance(game.now + round(float(rest[0]) * 1000))
        else:
            events = game.play(parse_move(text))
    return events


def shown(game):
    """The board in the symbols of the headless protocol, with spaces between its rows."""
    return " ".join(describe(game)["board"])


def symbol(game, x, y):
    return describe(game)["board"][y][x]


def warning(game, moves):
    return next((event for event in play(game, moves) if isinstance(event, Warned)), None)


def snapshot(game):
    """All of the game, hidden parts too."""
    field = {name: copy.copy(value) for name, value in vars(game.field).items()}
    level = {name: copy.copy(value) for name, value in vars(game.level).items()}
    return {name: copy.copy(value) for name, value in vars(game).items()} | {
        "field": field,
        "level": level,
    }


def refuse(game, move, why):
    """The move is refused, says why, and changes nothing."""
    before = snapshot(game)
    with pytest.raises(Refused, match=why):
        play(game, move)
    assert snapshot(game) == before


def tour(picture, rank="grunt", moves="", seconds=100):
    """The same under rules 2, on a picture in the symbols of a map file."""
    layout = parse_map("\n".join(picture.split()).encode()).layout
    setup = campaign_setup(rank, rules=Campaign.RULEBOOK[2])
    game = Campaign(setup, lambda order: Deal(layout, is_fair=True, par=20, seconds=seconds))
    play(game, moves)
    return game
