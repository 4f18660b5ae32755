"""The frozen games do guard the rules: alter any released figure, and one of them fails."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache

import pytest

from tests.app.running import run
from xtmines.core.catalogue import find_rules
from xtmines.core.errors import Problem

from .frozen import FOLDER, GAMES, checks

pytestmark = pytest.mark.usefixtures("remembered_deals")

#: What no game can show.
UNSEEN = {
    # They say which rules these are, and which dealer a new game gets.
    *("game", "version", "dealer", "title", "battle"),
    # The ranks are altered one by one instead.
    "ranks_file",
    # A class, which has no figure to alter.
    "ground",
}
#: The tour's dealer gives each field its own.
UNSEEN_IN_THE_TOUR = UNSEEN | {"bombs", "seconds", "highest_tier", "beyond_tier_one"}
UNSEEN_IN_VERSION_1 = UNSEEN | {
    # There are no crates or comrades.
    *("crate_seconds", "comrade"),
}
#: The dealer has tiers 1 to 3, and treats any other as the nearest of them.
TIERS = range(1, 4)
#: In 300 seeds, tier 1 alone crossed none of these ranks' fields anyway. So the figure is pinned.
NO_SEED_TELLS = {"emperor.beyond_tier_one", "angel.beyond_tier_one"}


def alterations(value, unseen, path=""):
    """Each copy of the value that differs in one figure, with the path to that figure."""
    if isinstance(value, bool):
        yield path, not value
    elif isinstance(value, int):
        near = (n for n in (value - 1, value + 1) if n in TIERS or "tier" not in path)
        yield from ((f"{path}={number}", number) for number in near)
    elif isinstance(value, str):
        yield path, f"{value}x"
    else:
        parts, with_part = taken_apart(value)
        for name in sorted(parts.keys() - unseen):
            for where, other in alterations(parts[name], unseen, f"{path}.{name}"):
                yield where, with_part(**{name: other})


def taken_apart(value):
    if is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
        return parts, lambda **part: replace(value, **part)
    if isinstance(value, Mapping):
        return value, lambda **part: {**value, **part}
    return value._asdict(), value._replace


@cache
def checks_of(game):
    return list(checks(game))


def is_caught(game, suspect=""):
    """Tries the cases that name the `suspect` first, and then those that failed of late."""
    order = checks_of(game)
    for check, case in sorted(order, key=lambda pair: suspect not in pair[1].get("name", "")):
        try:
            check(case)
        except (AssertionError, Problem):
            order.insert(0, order.pop(order.index((check, case))))
            return True
    return False


def released(game):
    """Its rules, and the figures in them that none of its games can show."""
    if game == "tour":
        return find_rules("campaign", 2), UNSEEN_IN_THE_TOUR
    return find_rules(game, 1), UNSEEN_IN_VERSION_1


@pytest.mark.parametrize("game", [*GAMES, "tour"])
def test_every_figure_of_the_rules_is_guarded(game, monkeypatch):
    rules, unseen = released(game)
    assert not is_caught(game)
    unguarded = []
    for where, altered in alterations(rules, unseen):
        with monkeypatch.context() as patch:
            # In place, since modules hold the value under their own names.
            for name, part in vars(altered).items():
                patch.setitem(vars(rules), name, part)
            if not is_caught(game):
                unguarded.append(where)
    # A field of 2x2 is refused all the same, as it has no room for a mine.
    assert set(unguarded) <= {".smallest_size=2"}


@pytest.mark.parametrize("game", ["campaign", "tour"])
def test_every_figure_of_every_rank_is_guarded(game, monkeypatch):
    rules, unseen = released(game)
    ranks = rules.ranks
    unguarded = []
    for rank in ranks:
        for where, altered in alterations(rank, unseen, rank.name):
            if where in NO_SEED_TELLS:
                assert rank.beyond_tier_one
                continue
            others = tuple(altered if other is rank else other for other in ranks)
            monkeypatch.setattr(type(rules), "ranks", others)
            if not is_caught(game, rank.name):
                unguarded.append(where)
    assert unguarded == []


def test_taking_the_tours_ground_away_fails_its_scores(monkeypatch):
    monkeypatch.setitem(vars(find_rules("campaign", 2)), "ground", None)
    assert run("scores", "--verify", "--scores", FOLDER / "tour" / "shared").status == 1
