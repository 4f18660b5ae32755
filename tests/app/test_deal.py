"""`xtmines deal`."""

import pytest

from tests.app.running import complaint, run
from xtmines.app.cli import deal as cli_deal
from xtmines.core.dice import LARGEST_SEED
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.dealer import deal
from xtmines.formats.fields import parse_field
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.sweep.rules import Sweep, sweep_setup


def dealt(line):
    status, out, err = run("deal", *line.split())
    assert (status, err) == (0, "")
    return out


@pytest.mark.parametrize("wild", [False, True])
def test_it_prints_the_field_that_the_campaign_starts_on(wild):
    game = Campaign(campaign_setup("king", 7, wild=wild), deal)
    assert dealt("--rank KING --seed 7" + " --wild" * wild) == f"{game.field.layout}\n\n"


@pytest.mark.parametrize("fair", [False, True])
def test_it_prints_the_field_that_sweep_deals(fair):
    game = Sweep(sweep_setup("expert", 7, fair=fair), deal)
    game.play(Move("dig", (3, 4)))
    line = "--sweep 30x16x99 --start 3,4 --seed 7" + " --fair" * fair
    assert dealt(line) == f"{game.field.layout}\n\n"


def test_count_uses_the_seeds_in_turn():
    singly = [dealt(f"--rank grunt --seed {seed}") for seed in (5, 6, 7)]
    assert dealt("--rank grunt --seed 5 --count 3") == "".join(singly)


def test_with_no_seed_each_deal_is_fresh():
    assert dealt("--rank grunt") != dealt("--rank grunt")


@pytest.mark.parametrize("board", ["3x3x8", "3x3x2 --fair", "128x80x10239", "128x80x999 --fair"])
def test_the_smallest_largest_and_fullest_fields(board):
    layout = parse_field(dealt(f"--sweep {board} --start 0,0 --seed 1").encode())
    assert f"{layout.grid}x{len(layout.bombs)}" == board.split()[0]
    assert (0, 0) not in layout.bombs


def test_a_field_that_is_not_fair_is_never_passed_off(monkeypatch):
    monkeypatch.setattr(cli_deal, "deal", lambda o: Deal(deal(o).layout, o.seed != 4))
    status, out, err = run("deal", "--rank", "grunt", "--seed", 3, "--count", 3)
    assert (status, out.count("\n\n"), err.count("\n")) == (1, 3, 1)
    assert "seed 4 could not be made fair" in err


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "--rank RANK, or --sweep"),
        ("--rank grunt --sweep 9x9x9", "not allowed with"),
        ("--rank grunt --fair", "--fair goes with --sweep"),
        ("--rank grunt --start 0,0", "--start goes with --sweep"),
        ("--rank grunt --count 0", "from 1 to"),
        (f"--rank grunt --seed {LARGEST_SEED} --count 2", "last seed"),
        ("--sweep 9x9x9", "needs --start"),
        ("--sweep 9x9x9 --start 0,0 --wild", "--wild goes with --rank"),
        ("--sweep 9x9x9 --start 9,0", "from 0,0 to 8,8"),
        ("--sweep 9x9x9 --start 1", "from 0,0 to 8,8"),
        ("--sweep 9x9 --start 0,0", "WIDTHxHEIGHTxMINES"),
        ("--sweep 129x9x9 --start 0,0", "from 3 to 128"),
        ("--sweep 9x9x81 --start 0,0", "from 1 to 80"),
        ("--sweep 9x9x21 --start 0,0 --fair", "from 1 to 20"),
    ],
)
def test_a_wrong_order_gets_one_line(line, why):
    assert why in complaint("deal", *line.split())
