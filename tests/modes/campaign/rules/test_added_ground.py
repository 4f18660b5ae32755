"""Kinds of ground that the game does not have work from their rows alone."""

from dataclasses import dataclass, replace

import pytest

from xtmines.coach.deduction import settle
from xtmines.coach.hints import hint
from xtmines.coach.route import logical_route
from xtmines.core.dice import Dice
from xtmines.core.errors import Problem
from xtmines.core.gestures.meaning import Intent, choose
from xtmines.core.grid import Grid
from xtmines.core.kinds import Kind, Sprites, Words
from xtmines.core.layout import Layout
from xtmines.core.match import resume, start
from xtmines.core.moves import Move, Refused, parse_move
from xtmines.core.orders import Deal
from xtmines.core.record import parse_record
from xtmines.core.record_fields import format_deal, parse_deal
from xtmines.core.terrain import Terrain
from xtmines.formats.maps import format_map, parse_map
from xtmines.modes.campaign.commands.report import describe
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR, deal_of_map
from xtmines.modes.campaign.screens.scenery.battle import battle_looks
from xtmines.ui.field.looks import layers
from xtmines.ui.panel.slides import board_before


def sides(_, square):
    x, y = square
    return [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]


def beam(terrain, square):
    (x, y), [(to_x, to_y)] = square, terrain.aim_of(square)
    for way in range(1, 9):
        lit = (x + way * (to_x - x), y + way * (to_y - y))
        if lit in terrain.solid:
            return
        yield lit


MARSH = Kind(
    name="marsh",
    noun="marsh",
    clear_symbol="M",
    bomb_symbol="W",
    sight=sides,
    sprites=Sprites(underfoot="marsh", digits="marsh-digit"),
    words=Words(sight="at its sides"),
)
SEARCHLIGHT = Kind(
    name="searchlights",
    noun="searchlight",
    clear_symbol="L",
    is_solid=True,
    sight=beam,
    aim_sizes=range(1, 2),
    sprites=Sprites(fixture="searchlight/{facing}-{count}", beam="beam"),
    words=Words(sight="in its beam"),
)
PLOT = Kind(
    name="plots",
    noun="plot",
    clear_symbol="P",
    is_solid=True,
    sight=Terrain.aim_of,
    aim_sizes=range(6, 17),
    sprites=Sprites(fixture="sign/{count}", fence="fence"),
)


@dataclass(frozen=True)
class Wider(Terrain):
    KINDS = (*Terrain.KINDS, MARSH, SEARCHLIGHT, PLOT)

    marsh: frozenset = frozenset()
    searchlights: frozenset = frozenset()
    plots: frozenset = frozenset()


AIMS = "aim 0,3 at 1,3\naim 7,0 at 5,0 6,0 5,1 6,1 7,1 7,2\n"
ROWS = "S.M..*.P\n..M*..*.\n..MW....\nL..*.#*.\n.......F"


def read(text=AIMS + ROWS):
    return parse_map(text.encode(), Wider)


@pytest.fixture(autouse=True)
def rules(monkeypatch):
    monkeypatch.setitem(Campaign.RULEBOOK, TOUR.version, replace(TOUR, ground=Wider))


def played(*moves, dealt=None):
    setup = campaign_setup("angel", chosen_field=True, rules=TOUR)
    match = start(Campaign, setup, dealt or deal_of_map(read()))
    for move in moves:
        match.play(parse_move(move))
    return match


def test_maps_and_records_keep_the_ground_and_its_aims():
    tour_map = read()
    assert read(format_map(tour_map)) == tour_map
    assert "L searchlight" in format_map(tour_map)
    match = played("step 1 1", "step 2 2")
    assert (
        resume(Campaign, parse_record(str(match.record).encode())).game.board()
        == match.game.board()
    )


def test_the_tour_takes_none_of_it():
    with pytest.raises(Problem):
        parse_map(ROWS.encode())
    with pytest.raises(Problem, match="not a field"):
        parse_deal(format_deal(deal_of_map(read())), TOUR.ground)


@pytest.mark.parametrize(
    ("aims", "fault"),
    [
        (AIMS.replace("aim 0,3 at 1,3", ""), "is a searchlight, and must be aimed at 1 square"),
        (AIMS.replace(" 7,2", ""), "is a plot, and must be aimed at 6 to 16 squares"),
        (AIMS.replace("7,2", "7,1"), "is aimed at one square twice"),
        (AIMS.replace("7,2", "8,2"), "is off the field"),
        (AIMS + "aim 0,3 at 0,2\n", "is aimed twice"),
        (AIMS + "aim 2,0 at 1,0\n", "cannot be aimed"),
    ],
)
def test_a_wrong_aim_is_refused(aims, fault):
    with pytest.raises(Problem, match=fault):
        read(aims + ROWS)


def test_each_counts_its_own_sight():
    game = played("step 1 1", "step 2 2").game
    reply = describe(game)
    assert (reply["count"], game.message) == (1, "1 bomb at its sides.")
    assert reply["terrain"]["marsh"] == [(2, 0), (2, 1), (2, 2), (3, 2)]
    assert reply["terrain"]["searchlights"] == [
        {"square": (0, 3), "sight": ((1, 3), (2, 3), (3, 3), (4, 3)), "count": 1}
    ]
    assert reply["terrain"]["plots"][0]["count"] == 2
    assert (2, 1) not in game.board().sighted
    assert board_before(game.situation(), game.board()).counts == game.board().counts


def test_a_0_in_marsh_ticks_only_its_sides():
    board = played("step 1 1", "step 2 0").game.board()
    assert (3, 0) in board.ticks
    assert (3, 1) not in board.ticks


def test_gestures_and_refusals_name_the_kind():
    match = played("step 1 1", "step 2 1")
    board = match.game.board()
    assert choose(board, TOUR.move_set, (2, 1), Intent.BOMB) == [Move("bomb", (3, 1))]
    with pytest.raises(Refused, match="This searchlight sees 1 bomb in its beam"):
        choose(board, TOUR.move_set, (0, 3), Intent.GO)
    with pytest.raises(Refused, match="A plot cannot be marked"):
        match.play(Move("bomb", (7, 0)))


def test_each_is_drawn_with_its_own_sprites():
    board, looks = played("step 1 1", "step 2 2").game.board(), battle_looks("angel")
    shown = [layers(board, looks, square)[1:] for square in ((2, 2), (0, 3), (7, 0), (5, 0))]
    assert shown[:3] == [("marsh-walked", "marsh-digit/1"), ("searchlight/e-1",), ("sign/2",)]
    assert set(shown[3]) == {"fence-n", "fence-w"}


def test_a_beam_is_drawn_up_to_the_barrier_and_under_counts():
    board, looks = played("step 1 1", "step 1 2", "step 1 3").game.board(), battle_looks("angel")
    row = [layers(board, looks, (x, 3)) for x in range(8)]
    assert row[1][1:] == ("beam-across-walked", "digit-dim/0")
    assert [x for x in range(8) if "beam-across" in row[x]] == [2, 3, 4]
    down = read(AIMS.replace("at 1,3", "at 0,2") + ROWS)
    board = played(dealt=deal_of_map(down)).game.board()
    assert layers(board, looks, (0, 2))[1] == "beam-down"


def test_the_coach_is_never_wrong_on_such_ground_and_reasons_from_every_kind():
    grid, said = Grid(9, 7), ""
    plot = tuple((x, y) for x in (4, 5, 6) for y in (1, 2))
    for seed in range(20):
        dice = Dice(seed, "added ground")
        free = [s for s in grid.squares() if max(s) > 1 and s not in ((0, 3), (4, 0), grid.goal)]
        terrain = Wider(
            marsh=frozenset(dice.sample(free, 25)),
            searchlights=frozenset({(0, 3)}),
            plots=frozenset({(4, 0)}),
            aims=frozenset({((0, 3), ((1, 3),)), ((4, 0), plot)}),
        )
        layout = Layout(grid, frozenset(dice.sample(free, 9)), terrain)
        assert layout.bombs.isdisjoint(logical_route(layout))
        match = played(dealt=Deal(layout, False, 10, 90))
        while not match.game.ending:
            situation = match.game.situation()
            settled, given = settle(situation.position), hint(situation)
            assert settled.bombs <= layout.bombs
            assert layout.bombs.isdisjoint(settled.safe | match.game.field.ticks)
            said += " ".join(step.text for step in given.proof).lower()
            if given.square in layout.bombs or given.square in match.game.field.walked:
                break
            match.play(Move("step", given.square))
    assert all(f"this {kind.noun} " in said for kind in (MARSH, SEARCHLIGHT, PLOT))
