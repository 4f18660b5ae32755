"""What is said of a veteran's battles, read from data/veteran."""

import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from xtmines.core.orders import VeteranOrder
from xtmines.core.resources import DATA
from xtmines.core.terrain import Squares, Terrain
from xtmines.core.text import counted
from xtmines.dealer.veteran.demands import LAST_RANK, demands, likely_stops
from xtmines.modes.campaign.rules.edition import CampaignRules

STOPS = (
    "A stop is a place where no single number shows a safe step. At a deep stop, no two numbers do."
)
_CLUES = ("searchlights", "plots", "towers")


class PlaceBrief(NamedTuple):
    """One place's words. data/veteran/briefings.toml explains each."""

    idea: str
    words: str


class Feature(NamedTuple):
    """A kind of ground that a field has."""

    #: Of its kind.
    name: str
    #: As in "2 plots".
    label: str
    icon: str
    rule: str
    squares: Squares


@cache
def _book() -> dict[str, Any]:
    return tomllib.loads((DATA / "veteran" / "briefings.toml").read_text(encoding="utf-8"))


def brief_of(order: VeteranOrder) -> PlaceBrief:
    entry = _book()["finale"] if order.rank == LAST_RANK else _book()["places"][order.battle]
    return PlaceBrief(entry["idea"], entry["words"])


def features_of(terrain: Terrain) -> list[Feature]:
    """The clues first."""
    present = {kind.name: squares for kind, squares in terrain.kinds.items()}
    return [
        Feature(
            name, _label(entry, len(present[name])), entry["icon"], entry["rule"], present[name]
        )
        for name, entry in _book()["ground"].items()
        if name in present
    ]


def by_importance(features: Iterable[Feature]) -> list[Feature]:
    """Marsh leads, since a count misread there kills. Then the clues, the commonest first."""

    def weight(feature: Feature) -> tuple[bool, int]:
        return feature.name == "marsh", len(feature.squares) * (feature.name in _CLUES)

    return sorted(features, key=weight, reverse=True)


def _label(entry: dict[str, str], squares: int) -> str:
    return counted(squares, entry["one"], entry["many"]) if "many" in entry else entry["one"]


def hardness(order: VeteranOrder) -> str:
    asked = demands(order)
    deep = f"{asked.deep_stops} deep" if asked.deep_stops else "none deep"
    return f"About {likely_stops(order)} stops, {deep}"


def piece_in_short(name: str) -> str:
    return str(_book()["kit"][name])


def kit_trade(rules: CampaignRules) -> str:
    """What a piece costs to use, and what the death costs that it may spare."""
    weights = rules.weights
    share = 100 * weights.piece_left // weights.whole_clock
    return (
        f"A piece kept earns {weights.piece_left}, as much as {share}% of the clock. "
        f"A death costs {-weights.death}, and any guess "
        f"the {weights.all_proved} for proving every step."
    )


def times(percent: int) -> str:
    return f"× {percent / 100:g}"
