"""What a campaign starts with: making its setup, and reading it."""

from collections.abc import Sequence
from dataclasses import replace

from xtmines.core.errors import Problem
from xtmines.core.orders import Order
from xtmines.core.setup import Setup, new_setup
from xtmines.core.text import quoted
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import edition_of
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.promotion import NOTHING, Battle


def campaign_setup(
    rank: str = "grunt",
    seed: int | None = None,
    *,
    wild: bool = False,
    chosen_field: bool = False,
    rules: CampaignRules = CLASSIC,
    single: bool = False,
    battle: Battle | None = None,
    kit: Sequence[Piece] | None = None,
) -> Setup:
    """A `battle` takes the place of the first, which the seed would pick. `kit` goes with it."""
    first = rules.rank_named(rank)
    is_late = first.number > 1 and not rules.scores_from_any_rank
    practice = seed is not None or chosen_field or is_late or battle is not None
    more: dict[str, str | int] = {**rules.options}
    if battle:
        more |= {"battle": battle.name, "hard": battle.is_hard}
        if kit is not None and list(kit) != rules.starting_kit():
            more["kit"] = ",".join(piece.name for piece in kit) or NOTHING
    return new_setup(
        rules, seed, rank=first.name, wild=wild, practice=practice, single=single, **more
    )


def named_battle(setup: Setup) -> Battle | None:
    rules = edition_of(setup)
    if rules.battle_names and "battle" in setup.options:
        return rules.battle_named(setup.word("battle"), is_hard=setup.switch("hard"))
    return None


def first_battle(setup: Setup) -> Battle | None:
    """None where the rank settles it."""
    rules = edition_of(setup)
    rank = rules.rank_named(setup.word("rank"))
    return named_battle(setup) or rules.first_battle(rank, setup.seed)


def first_order(setup: Setup) -> Order:
    rules = edition_of(setup)
    rank, wild = rules.rank_named(setup.word("rank")), setup.switch("wild")
    order = rules.order(rank, setup.seed, wild=wild, battle=first_battle(setup))
    return replace(order, dealer=setup.dealer)


def first_kit(setup: Setup) -> list[Piece]:
    rules = edition_of(setup)
    if not (rules.has_choices and "kit" in setup.options):
        return rules.starting_kit()
    word, pieces = setup.word("kit"), {piece.name: piece for piece in rules.pieces}
    names = [] if word == NOTHING else word.split(",")
    if len(names) > rules.most_pieces or not pieces.keys() >= set(names):
        most = f"up to {rules.most_pieces} of {', '.join(pieces)}"
        raise Problem(f"kit must be {NOTHING} or {most}, not {quoted(word)}")
    return [pieces[name] for name in names]
