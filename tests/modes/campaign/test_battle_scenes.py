"""What the squares of a tour show, and the scenes that its moves get."""

from itertools import pairwise

import pytest

from xtmines.core.match import start
from xtmines.core.moves import parse_move
from xtmines.core.orders import Deal
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.scenery import paradrop
from xtmines.modes.campaign.screens.scenery.battle import battle_looks
from xtmines.ui.field import belt
from xtmines.ui.field.looks import is_spent_clue, layers
from xtmines.ui.field.staging import stage
from xtmines.ui.field.tiles import Tiles
from xtmines.ui.toolkit.theme import load_theme

LOOKS = battle_looks("angel")
EVERYTHING = ["S+..=====*", ".C..T.....", "..~.##....", "..~%....*F"]


def played(rows, *moves):
    """The scene of the last move, and the boards from first to last."""
    layout = parse_map("\n".join(["xtmines map 1", *rows]).encode()).layout
    setup = campaign_setup("angel", chosen_field=True, rules=TOUR)
    match = start(Campaign, setup, Deal(layout, True, 10, 90))
    boards, events = [match.game.board()], []
    for move in moves:
        events = match.play(parse_move(move))
        boards.append(match.game.board())
    return stage(events, boards[-1], ripples=True, scenery=LOOKS.scenery), boards


def shown(board, square):
    """Without the ground."""
    return [name for name in layers(board, LOOKS, square) if not name.startswith("ground/")]


def long_belt(length):
    rows = ["S..." + "=" * length, *["." * (length + 4)] * 2]
    return played(rows, "throw 4 0")[0]


def test_each_kind_of_ground_shows_as_itself():
    _, [board] = played(EVERYTHING)
    assert shown(board, (1, 0)) == ["tour/crate"]
    assert shown(board, (1, 1)) == ["tour/comrade-0"]
    assert [shown(board, (x, 0)) for x in (4, 5, 8)] == [["belt/e"], ["belt/ew"], ["belt/w"]]
    assert shown(board, (4, 1)) == ["tower/4"]
    assert layers(board, LOOKS, (4, 2)) == ()


def test_fog_hides_its_bombs_and_once_entered_shows_no_count():
    _, boards = played(EVERYTHING, "step 1 1", "step 2 2")
    assert layers(boards[0], LOOKS, (2, 3)) == layers(boards[0], LOOKS, (3, 3))
    assert shown(boards[-1], (2, 2)) == ["tour/mist"]
    assert "walked" in layers(boards[-1], LOOKS, (2, 2))[0]


def test_a_blown_belt_leaves_counted_craters_on_unwalked_ground_and_a_lower_tower():
    _, [_, board] = played(EVERYTHING, "throw 4 0")
    assert shown(board, (5, 0)) == [
        "tour/scorched",
        "tour/empty-crater",
        "digit-dim/0",
        "tile/sparks",
    ]
    assert "unknown" in layers(board, LOOKS, (5, 0))[0]
    assert shown(board, (5, 1)) == ["tour/soot-n", "tile/tick"]
    assert shown(board, (4, 1)) == ["tower/1"]


def test_the_tombstone_on_a_bomb_shows_its_craters_count_on_unwalked_ground():
    _, boards = played(["S.*..", "...*.", "....F"], "step 1 0", "step 2 0")
    assert shown(boards[-1], (2, 0)) == ["tile/tombstone-walked", "digit/1", "tile/sparks"]
    assert "unknown" in layers(boards[-1], LOOKS, (2, 0))[0]


def test_a_proved_tick_is_not_the_players_own_mark():
    _, boards = played(EVERYTHING, "safe 7 2", "bomb 0 1", "bomb 0 1")
    assert shown(boards[1], (7, 2)) == ["tile/safe-mark"]
    assert [shown(board, (0, 1)) for board in boards[1:]] == [
        ["tile/tick"],
        ["tile/bomb-mark"],
        ["tile/tick"],
    ]


def test_a_number_beside_only_belts_and_barriers_is_finished():
    _, boards = played(["S..=.", "...#.", "....F"], "step 1 0", "step 2 0")
    assert shown(boards[-1], (2, 0)) == ["digit-dim/1"]


def test_a_clue_dims_once_all_that_it_counts_is_accounted_for():
    _, boards = played(
        ["S..#.#", ".#*#T#", "F#####"], "step 1 0", "step 2 0", "bomb 2 1", "safe 4 0"
    )
    assert [is_spent_clue(board, LOOKS, (4, 1)) for board in boards[-2:]] == [False, True]
    assert not is_spent_clue(boards[-1], LOOKS._replace(dims_finished=False), (4, 1))
    assert (4, 1) in Tiles(boards[2], LOOKS).changes_to(boards[3])


def test_every_square_that_looks_different_is_built_again():
    moves = ("step 1 0", "step 1 1", "step 2 2", "safe 7 2", "throw 4 0", "step 3 3", "throw 6 3")
    _, boards = played(EVERYTHING, *moves)
    sprites = load_theme("default").sprites
    for old, new in pairwise(boards):
        looks = {s: (layers(old, LOOKS, s), layers(new, LOOKS, s)) for s in new.grid.squares()}
        assert {s for s, (a, b) in looks.items() if a != b} <= Tiles(old, LOOKS).changes_to(new)
        assert all(name in sprites for _, names in looks.values() for name in names)


@pytest.mark.parametrize("length", [7, 21, 120])
def test_a_belt_rolls_ever_faster_and_ends_with_its_sound(length):
    scene = long_belt(length)
    times = [scene.shows_at[x, 0] for x in range(4, 4 + length)]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert gaps == sorted(gaps, reverse=True)
    assert times[-1] - times[0] == pytest.approx(belt.RUN)
    assert scene.sounds[1] == (times[0], "belt")
    assert max(scene.shakes, key=lambda shake: shake.strength).start == times[-1]
    captions = [particle.caption for particle in scene.particles if particle.caption]
    assert captions == [*map(str, range(1, length + 1)), f"Chain of {length}!"]


def test_the_fuse_lights_each_bomb_before_it_goes_off():
    scene = long_belt(12)
    lit = {p.origin: p.start for p in scene.particles if p.frames == ("fx/lit-bomb",)}
    assert lit.keys() == {(x, 0) for x in range(5, 16)}
    assert all(at < scene.shows_at[bomb] for bomb, at in lit.items())


def test_a_short_belt_sounds_like_any_chain():
    assert [sound for _, sound in long_belt(3).sounds[:3]] == ["throw", "blast", "chain"]


@pytest.mark.parametrize("length", [3, 7, 21, 120])
def test_no_square_flashes_more_than_three_times(length):
    """Three in a second is the limit of WCAG 2. Fires that overlap in time make one flash."""
    bright = ("fx/blast-0", "fx/sparkle-2", "fx/shock")
    fires = [p for p in long_belt(length).particles if p.frames and p.frames[0] in bright]
    for x in range(length + 4):
        near = [p for p in fires if abs(p.end[0] - x) <= p.size * p.growth / 2]
        flashes, dark_from = 0, -1
        for fire in sorted(near, key=lambda fire: fire.start):
            flashes += fire.start > dark_from + 1e-9
            dark_from = max(dark_from, fire.start + fire.seconds)
        assert flashes <= 3
        assert flashes or x < 4


@pytest.mark.parametrize(
    ("moves", "sound", "words"),
    [
        (["step 1 0"], "crate", "+30 seconds"),
        (["throw 4 0", "step 1 0"], "crate", "+1 grenade"),
        (["step 1 1"], "rescue", "Rescued!"),
    ],
)
def test_a_find_is_heard_and_named(moves, sound, words):
    scene, _ = played(EVERYTHING, *moves)
    assert [name for _, name in scene.sounds[:2]] == ["step", sound]
    assert [particle.caption for particle in scene.particles if particle.caption] == [words]


def test_every_particle_has_its_sprites():
    scenes = [played(EVERYTHING, move)[0] for move in ("step 1 0", "step 1 1")]
    scenes += [long_belt(21), paradrop.landing(played(EVERYTHING)[1][0].grid, (5, 2))]
    names = {name for scene in scenes for p in scene.particles for name in p.frames}
    assert names <= load_theme("default").sprites.keys()


def test_the_parachute_comes_down_on_the_start():
    heights = [paradrop.descent((20, 12), at)[1] for at in (0.4, 0.8, 1.2)]
    assert heights == sorted(heights)
    assert paradrop.descent((20, 12), paradrop.TOUCHDOWN) == pytest.approx((20, 12))
