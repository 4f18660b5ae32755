"""A descriptor for each game."""

from xtmines.cli.games.campaign import DESCRIPTOR as CAMPAIGN
from xtmines.cli.games.countdown import DESCRIPTOR as COUNTDOWN
from xtmines.cli.games.duel import DESCRIPTOR as DUEL
from xtmines.cli.games.landmine import DESCRIPTOR as LANDMINE
from xtmines.cli.games.sweep import DESCRIPTOR as SWEEP

GAMES = {game.name: game for game in (CAMPAIGN, LANDMINE, SWEEP, COUNTDOWN, DUEL)}
