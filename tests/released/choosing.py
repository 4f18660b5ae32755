"""From what a player chooses to the setup of a game, by the Python names of today."""

from xtmines.core.errors import Problem
from xtmines.formats.fields import parse_field
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.countdown.rules import countdown_setup
from xtmines.modes.duel.rules import duel_setup
from xtmines.modes.duel.terms import parse_terms
from xtmines.modes.landmine.rules import landmine_setup
from xtmines.modes.sweep.rules import chosen_field_setup, sweep_setup

_SETUPS = {
    "campaign": campaign_setup,
    "landmine": landmine_setup,
    "sweep": sweep_setup,
    "sweep field": lambda field, start=None: chosen_field_setup(parse_field(field.encode()), start),
    "countdown": countdown_setup,
    "duel": lambda seed=None, **terms: duel_setup(parse_terms(**terms), seed),
    "duel as usual": duel_setup,
}


def chosen(kind, choices):
    """The seed and the options, or None if the choices are refused."""
    try:
        setup = _SETUPS[kind](**choices)
    except Problem:
        return None
    is_fresh = choices.keys().isdisjoint({"seed", "game_number", "field"})
    # The frozen choices left a duel's usual clock and whole density to the rules.
    usual = {("seconds", "25"), ("tenths", "0")} if setup.game == "duel" else set()
    options = dict(setup.options.items() - usual)
    return {"seed": type(setup.seed).__name__ if is_fresh else setup.seed, **options}
