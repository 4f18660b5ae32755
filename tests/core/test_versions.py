"""A newer version of one game's rules or dealer lives beside the old, and disturbs nothing."""

from dataclasses import replace
from pathlib import Path

import pytest

from xtmines.core.catalogue import find_rules, game_class
from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import resume, start
from xtmines.core.moves import Move
from xtmines.core.orders import CrossingOrder, DiggingOrder, DuelOrder
from xtmines.core.record import parse_record
from xtmines.dealer import DEALERS, deal
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.countdown.rules import COUNTDOWN, countdown_setup
from xtmines.modes.duel.net.client.updates import _finished
from xtmines.modes.duel.net.protocol import Over, Seat, Summary
from xtmines.modes.duel.rules import DUEL, duel_setup
from xtmines.modes.landmine.rules import LANDMINE, landmine_setup
from xtmines.modes.sweep.rules import SWEEP, sweep_setup
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.verify import verify

SAMPLES = Path(__file__).parent.parent / "samples"
NEWER = 9

#: For each game: changed rules, a setup, and a figure that shows which rules are in force.
CHANGES = {
    "campaign": (replace(CLASSIC, lives=5), campaign_setup(seed=1), lambda game: game.lives),
    "landmine": (replace(LANDMINE, legs=4), landmine_setup(seed=1), lambda game: game.legs),
    "sweep": (
        replace(SWEEP, limits=replace(SWEEP.limits, presets={})),
        sweep_setup(seed=1),
        lambda game: game.preset,
    ),
    "countdown": (
        replace(COUNTDOWN, most_seconds=500),
        countdown_setup(seed=1),
        lambda game: game.rules.most_seconds,
    ),
    "duel": (
        replace(DUEL, turn=5000),
        duel_setup(seed=1),
        lambda game: game.milliseconds_left(game.starter),
    ),
}


@pytest.fixture(autouse=True)
def newer_versions(monkeypatch):
    """Every game has newer rules, and every dealer a newer version that deals other fields."""
    for name, (rules, _, _) in CHANGES.items():
        newer = replace(rules, version=NEWER, dealer=NEWER)
        monkeypatch.setitem(game_class(name).RULEBOOK, NEWER, newer)
    for kind in (CrossingOrder, DiggingOrder, DuelOrder):
        old = DEALERS[kind, 1]
        monkeypatch.setitem(
            DEALERS, (kind, NEWER), lambda order, old=old: old(replace(order, seed=order.seed + 1))
        )
    yield
    deal.cache_clear()


def reopened(match):
    return resume(Game, parse_record(str(match.record).encode()))


@pytest.mark.parametrize("name", CHANGES)
def test_a_record_is_played_under_the_rules_that_it_names(name):
    _, setup, figure = CHANGES[name]
    old, new = (start(game_class(name), replace(setup, rules=version)) for version in (1, NEWER))
    assert figure(old.game) != figure(new.game)
    for match in (old, new):
        assert figure(reopened(match).game) == figure(match.game)


@pytest.mark.parametrize("name", CHANGES)
def test_a_resumed_game_keeps_the_dealer_that_it_names(name):
    layouts = []
    for dealer in (1, NEWER):
        match = reopened(start(game_class(name), replace(CHANGES[name][1], dealer=dealer)))
        if not match.record.deals:
            match.play(Move("dig", (3, 3), getattr(match.game, "starter", "")))
        assert f"\ndealer {dealer}\n" in str(match.record)
        layouts.append(match.record.deals[0].layout)
    assert layouts[0] != layouts[1]


def test_a_new_game_gets_the_dealer_of_its_rules_for_every_level():
    game = start(Campaign, campaign_setup(rules=find_rules("campaign", NEWER))).game
    assert game.order_for(Move("next")).dealer == NEWER


def test_old_scores_still_verify():
    checks = list(verify(ScoreFolder.at(SAMPLES / "scores-1")))
    assert len(checks) >= 4
    assert [check.fault for check in checks if check.fault] == []


@pytest.mark.parametrize("dealer", [1, NEWER, NEWER + 1])
def test_a_duel_client_takes_a_result_from_any_dealer(dealer):
    record = (SAMPLES / "duel-1.xtm").read_text().replace("dealer 1", f"dealer {dealer}")
    duel = resume(Game, parse_record(record.encode())).game
    assert (
        _finished(
            Over(Seat(duel.winner), duel.ending, record, Summary((), (), (), "", ""))
        ).duel.winner
        == duel.winner
    )


def test_a_version_that_one_game_has_is_unknown_to_another(monkeypatch):
    monkeypatch.delitem(game_class("sweep").RULEBOOK, NEWER)
    with pytest.raises(Problem, match="needs a newer xtmines"):
        find_rules("sweep", NEWER)
